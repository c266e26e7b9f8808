package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.core.Simulation;
import dev.tickwork.tools.internal.explore.bench.Bench;
import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.input.Move;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Plays a script in two new games, with a pause between them, and fails where they part. The sync test repeats a tick at
 * once and builds no game, so it misses a coarse clock, and whatever the first scene's constructor does.
 */
record SecondPlay(List<Move[]> script, int pauseMillis) implements Crew.Work<Boolean> {
    /** Long enough for a clock in milliseconds to move, on Windows too. */
    static final int MOMENT_MILLIS = 20;

    static final int SECOND_MILLIS = 1100;

    @Override
    public Boolean on(Bench bench) throws Mishap {
        long[] checks = new long[script.size() + 1];
        bench.restart();
        checks[0] = bench.check();
        for (int tick = 1; tick < checks.length; tick++) {
            bench.step(script.get(tick - 1));
            checks[tick] = bench.check();
        }
        pause();
        bench.restart();
        int tick = 0;
        while (bench.check() == checks[tick]) {
            if (tick == script.size()) return true;
            bench.step(script.get(tick++));
        }
        // The first game has gone past that tick, so a third shows which fields differ.
        Simulation second = bench.simulation();
        pause();
        bench.restart();
        for (Move[] row : script.subList(0, tick)) bench.step(row);
        bench.checkAgainst(second);
        return true;
    }

    private void pause() {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(pauseMillis);
        while (System.nanoTime() < end) LockSupport.parkNanos(end - System.nanoTime());
    }
}
