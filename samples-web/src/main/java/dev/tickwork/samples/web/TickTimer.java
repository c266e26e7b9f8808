package dev.tickwork.samples.web;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.samples.adventure.Adventure;
import dev.tickwork.samples.breakout.Breakout;
import dev.tickwork.samples.maze.Maze;
import dev.tickwork.samples.platformer.WindUp;
import java.util.List;

/** Times the samples' ticks. The same code runs on the JVM and, as a game's main class, in the browser. */
public final class TickTimer {
    static final int TICKS = 6000;
    static final String DONE = "timed";

    private static final long WARM_UP_NANOS = 3_000_000_000L;
    private static final int ROUNDS = 15;

    private TickTimer() {}

    public static void main(String[] args) {
        for (Tickwork game : games()) System.out.println(time(game));
        System.out.println(DONE);
    }

    static List<Tickwork> games() {
        return List.of(Breakout.game(), WindUp.game(), Maze.game(), Adventure.game());
    }

    /** Returns the game's name, its hash after the autopilot's ticks, and the nanoseconds that they took at best. */
    static String time(Tickwork game) {
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            game.simulate(1).autoplay(TICKS);
        }
        long best = Long.MAX_VALUE;
        long hash = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Simulation simulation = game.simulate(1);
            long start = System.nanoTime();
            simulation.autoplay(TICKS);
            best = Math.min(best, System.nanoTime() - start);
            hash = simulation.hash();
        }
        return game.name() + " " + Long.toHexString(hash) + " " + best;
    }
}
