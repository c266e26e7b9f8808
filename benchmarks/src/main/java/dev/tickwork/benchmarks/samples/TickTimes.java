package dev.tickwork.benchmarks.samples;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.FrameStats;
import java.util.Arrays;
import java.util.Objects;

/** How long each tick of active play took, by the wall clock, so that pauses for collection and compiling count. */
final class TickTimes {
    private static final int LONGEST_MENU_TICKS = 3600;

    private final long[] nanos;

    TickTimes(long[] nanos) {
        this.nanos = nanos.clone();
        Arrays.sort(this.nanos);
    }

    /** Lets the autopilot play so many ticks outside menus, starting again on the next seed whenever a game ends. */
    static TickTimes of(Tickwork game, int ticks) {
        long[] nanos = new long[ticks];
        int count = 0;
        for (int seed = 1; count < ticks; seed++) {
            int before = count;
            try (Engine engine = game.start("--headless", "--autopilot", "--seed=" + seed)) {
                for (int idle = 0; count < ticks && idle < LONGEST_MENU_TICKS && !Scenes.hasEnded(engine); ) {
                    boolean playing = !Scenes.isMenu(Scenes.top(engine));
                    if (!engine.frame()) break;
                    idle = playing ? 0 : idle + 1;
                    if (playing)
                        nanos[count++] = Objects.requireNonNull(engine.view().find(FrameStats.class)).stepNanos;
                }
            }
            if (count == before) {
                throw new IllegalStateException(game.name() + "'s autopilot never leaves the menu");
            }
        }
        return new TickTimes(nanos);
    }

    /** Returns the time that so many thousandths of the ticks stay within. */
    long nanosAt(int thousandths) {
        return nanos[(int) ((nanos.length * (long) thousandths + 999) / 1000) - 1];
    }
}
