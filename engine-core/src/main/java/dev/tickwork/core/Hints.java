package dev.tickwork.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a game tells the playtester: what counts as progress, and what must always hold.
 *
 * <pre>{@code
 * .with(Hints.NONE
 *         .progress(Level.class, level -> level.doorsOpened)
 *         .rule(Level.class, "the hero has at most three hearts", level -> level.hero.hearts <= 3))
 * }</pre>
 *
 * Only {@code --explore} and its tests call these functions, from several threads. They must change nothing. Hints are
 * no part of the state, and a game that has them need not have {@code engine-tools}.
 */
public final class Hints implements Feature {
    public static final Hints NONE = new Hints(List.of(), List.of());

    private record Rule(String text, Predicate<Game> holds) {}

    private final List<ToDoubleFunction<Game>> measures;
    private final List<Rule> rules;

    private Hints(List<ToDoubleFunction<Game>> measures, List<Rule> rules) {
        this.measures = measures;
        this.rules = rules;
    }

    /** Returns these hints and a measure that is higher the further a player has got in a scene. Measures add up. */
    public <G extends Game> Hints progress(Class<G> scene, ToDoubleFunction<G> measure) {
        List<ToDoubleFunction<Game>> more = new ArrayList<>(measures);
        more.add(game -> scene.isInstance(game) ? measure.applyAsDouble(scene.cast(game)) : 0);
        return new Hints(more, rules);
    }

    /** Returns these hints and a rule that must hold after every tick, while such a scene is on the stack. */
    public <G extends Game> Hints rule(Class<G> scene, String text, Predicate<G> holds) {
        List<Rule> more = new ArrayList<>(rules);
        more.add(new Rule(text, game -> !scene.isInstance(game) || holds.test(scene.cast(game))));
        return new Hints(measures, more);
    }

    /** Returns the sum of the measures over a simulation's scenes. */
    public double progressIn(Simulation simulation) {
        double sum = 0;
        for (Game scene : simulation.scenes()) {
            for (ToDoubleFunction<Game> measure : measures) sum += measure.applyAsDouble(scene);
        }
        return sum;
    }

    /** Returns the text of the first rule that a simulation breaks, or null if it breaks none. */
    public @Nullable String ruleBrokenIn(Simulation simulation) {
        for (Rule rule : rules) {
            for (Game scene : simulation.scenes()) {
                if (!rule.holds().test(scene)) return rule.text();
            }
        }
        return null;
    }
}
