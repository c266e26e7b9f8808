package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.math.Rng;
import dev.tickwork.tools.internal.explore.bench.Bench;
import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.input.Controls;
import dev.tickwork.tools.internal.explore.input.Move;
import dev.tickwork.tools.internal.explore.input.Players;
import dev.tickwork.tools.internal.explore.input.Style;
import dev.tickwork.tools.internal.explore.sight.Lens;
import dev.tickwork.tools.internal.explore.sight.Look;
import dev.tickwork.tools.internal.explore.sight.Observer;
import dev.tickwork.tools.internal.explore.sight.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A visit to one entry, and a few runs of random input from it. Its outcome follows from these values alone.
 *
 * @param longest the most ticks in a run
 * @param alone whether all seats but the first leave
 * @param stopping turns true when the outcome is no longer wanted
 */
record Job(
        Entry entry,
        Approach approach,
        long seed,
        int runs,
        int shortest,
        int longest,
        boolean alone,
        boolean withHints,
        Controls controls,
        Map<String, Lens> lenses,
        BooleanSupplier stopping)
        implements Crew.Work<Job.Outcome> {
    private static final int TICKS_IN_A_STYLE = 330;
    private static final float SYNC_TEST_CHANCE = 0.04f;
    private static final int SYNC_TEST_TICKS = 3;
    private static final float FULL_NAN_SEARCH_CHANCE = 0.25f;
    private static final float KEEP_STYLE_CHANCE = 0.7f;

    /** One run: its input, and what was seen along it. A run that ended in a mishap has the looks before that. */
    record Run(Style style, List<Move[]> rows, List<Look> looks) {}

    /** What a job found. */
    static final class Outcome {
        final List<Run> runs = new ArrayList<>();
        Map<String, List<Tally>> tallies = Map.of();
        long ticks;

        /** The entry's state, if it had to be played again. */
        byte @Nullable [] packed;

        /** A scene in which the game ended its run. */
        @Nullable
        String endedIn;

        /** Whether the same input did not lead to the same state again. */
        boolean drifted;

        @Nullable
        Mishap mishap;
    }

    @Override
    public Outcome on(Bench bench) {
        Outcome outcome = new Outcome();
        if (stopping.getAsBoolean()) return outcome;
        bench.observer.beginJob(lenses);
        try {
            arrive(bench, outcome);
            Rng random = new Rng(seed);
            for (int run = 0; run < runs; run++) {
                if (run > 0) bench.goBack();
                play(bench, outcome, random, run == runs - 1 && random.chance(SYNC_TEST_CHANCE));
            }
            if (random.chance(FULL_NAN_SEARCH_CHANCE)) bench.searchForNan();
        } catch (Mishap mishap) {
            outcome.mishap = mishap;
        }
        outcome.tallies = bench.observer.tallies();
        return outcome;
    }

    /**
     * The entry was first reached after a rollback and between drawings, and is now reached from bytes with neither. So
     * this is a sync test of all that the search keeps, for no extra ticks.
     */
    private void arrive(Bench bench, Outcome outcome) throws Mishap {
        outcome.ticks += approach.rows().size();
        approach.follow(bench);
        if (!approach.rows().isEmpty()) {
            outcome.drifted = bench.digest() != entry.digest;
            outcome.packed = bench.pack();
        }
        bench.mark();
    }

    @SuppressWarnings("ReferenceEquality") // A scene that replaces an equal one is still another scene.
    private void play(Bench bench, Outcome outcome, Rng random, boolean endsInSyncTest) throws Mishap {
        Style inherited = outcome.runs.isEmpty() ? entry.style : null;
        Style style =
                inherited != null && random.chance(KEEP_STYLE_CHANCE) ? inherited : Style.random(controls, random);
        Run run = new Run(style, new ArrayList<>(), new ArrayList<>());
        outcome.runs.add(run);
        Simulation simulation = bench.simulation();
        bench.beginRun();
        bench.draw(false);
        Players players =
                new Players(controls, style, random, bench, alone ? firstSeatOf(entry.lastRow) : entry.lastRow);
        int length = Observer.GAP * random.nextInt(shortest / Observer.GAP, longest / Observer.GAP + 1);
        int age = entry.age;
        for (int tick = 1; tick <= length && !stopping.getAsBoolean(); tick++) {
            Game top = simulation.scene(Game.class);
            Game bottom = simulation.scenes().get(0);
            Move[] row = players.next();
            run.rows().add(row);
            outcome.ticks++;
            if (endsInSyncTest && tick == length - SYNC_TEST_TICKS + 1) bench.startSyncTest();
            boolean goesOn = bench.step(row);
            if (!goesOn) {
                outcome.endedIn = simulation.sceneName();
                return;
            }
            bench.observer.hear(simulation.effects());
            age = simulation.scenes().get(0) == bottom ? age + 1 : 0;
            if (tick % Observer.GAP == 0 || simulation.scene(Game.class) != top) {
                Look look = bench.look(tick, age, withHints);
                run.looks().add(look);
                boolean isDue = look.atoms().length > 0 || tick % (3 * Observer.GAP) == 0;
                if (isDue) bench.draw(random.chance(0.2f));
            }
            if (tick % TICKS_IN_A_STYLE == 0) {
                players = new Players(controls, Style.random(controls, random), random, bench, row);
            }
        }
    }

    private static Move[] firstSeatOf(Move[] row) {
        Move[] moves = row.clone();
        Arrays.fill(moves, 1, moves.length, Move.ABSENT);
        return moves;
    }
}
