package dev.tickwork.core;

import dev.tickwork.input.InputFrame;
import dev.tickwork.math.Rng;
import dev.tickwork.memory.Added;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The root of a run's state. Its field names start every path in a diff, and are part of the stored formats. */
final class World {
    private static final int MAX_SCENE_CHANGES = 64;

    long tick;
    Game game;
    Events events = Events.forScene();
    ArrayList<Suspended> suspended = new ArrayList<>();
    Rng random;
    InputFrame[] inputs;

    @Nullable
    Music music;

    /** Null in a game that asks for no names or profiles. */
    @Added
    Occupants.@Nullable Occupant @Nullable [] occupants;

    /** A scene under the top one. */
    record Suspended(Game game, Events events) {}

    World(Game game, Config config) {
        this.game = game;
        random = new Rng(config.seed());
        inputs = new InputFrame[config.seats()];
        for (int seat = 0; seat < inputs.length; seat++) {
            inputs[seat] = new InputFrame();
        }
    }

    /** Refuses a state from bytes that is well formed but could never have come from this run. */
    void checkFits(Config config) {
        boolean whole = tick >= 0
                && Stream.of(game, events, suspended, random, inputs).allMatch(Objects::nonNull)
                && Stream.of(inputs).allMatch(Objects::nonNull)
                && Arrays.stream(suspended.toArray())
                        .allMatch(entry -> entry instanceof Suspended below
                                && Stream.of(below.game(), below.events()).allMatch(Objects::nonNull));
        if (!whole) {
            throw new TickworkException("the state is damaged: its scene stack or its inputs are incomplete");
        }
        if (occupants != null
                && (occupants.length != inputs.length
                        || Stream.of(occupants).anyMatch(one -> one != null && Objects.isNull(one.name())))) {
            throw new TickworkException("the state is damaged: its players' names do not fit its seats");
        }
        if (inputs.length != config.seats()) {
            throw new TickworkException("the state has " + inputs.length + " seats, but the run has " + config.seats());
        }
    }

    /** Takes over a loaded state. The root stays the same object, so snapshots from before a load still restore. */
    void become(World loaded) {
        tick = loaded.tick;
        game = loaded.game;
        events = loaded.events;
        suspended = loaded.suspended;
        random = loaded.random;
        inputs = loaded.inputs;
        music = loaded.music;
        occupants = loaded.occupants;
    }

    int depth() {
        return suspended.size() + 1;
    }

    Game scene(int level) {
        return level == suspended.size() ? game : suspended.get(level).game();
    }

    /** Delivers events and changes scenes until neither leaves more to do. Returns whether a scene changed. */
    boolean finishTick(Tick context) {
        events.deliver(game, context);
        int changes = 0;
        for (Tick.SceneChange change; (change = context.sceneChanges.poll()) != null; ) {
            if (++changes > MAX_SCENE_CHANGES) {
                throw new IllegalStateException("More than " + MAX_SCENE_CHANGES + " scene changes in tick " + tick
                        + ": does " + game.getClass().getName() + ".enter change scene again?");
            }
            apply(change, context);
            events.deliver(game, context);
        }
        for (int level = 0; level < suspended.size(); level++) {
            suspended.get(level).events().hold();
        }
        return changes > 0;
    }

    private void apply(Tick.SceneChange change, Tick context) {
        Game next = change.next();
        if (next == null && suspended.isEmpty()) {
            throw new IllegalStateException("pop() found no scene under "
                    + game.getClass().getName() + ". Use goTo(...) to replace it or quit() to end the run.");
        }
        if (change.leave()) {
            game.exit(context);
        } else {
            suspended.add(new Suspended(game, events));
        }
        if (next == null) {
            Suspended resumed = suspended.remove(suspended.size() - 1);
            game = resumed.game();
            events = resumed.events();
        } else {
            game = next;
            events = Events.forScene();
            next.enter(context);
        }
    }
}
