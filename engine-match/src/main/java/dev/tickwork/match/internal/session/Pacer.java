package dev.tickwork.match.internal.session;

import dev.tickwork.time.Timeline;

/** Keeps the shown tick in step with the match's clock: by speed while it is close, and by whole ticks after a stall. */
public final class Pacer {
    // The share of the error that is made up in each tick, and the changes of speed that nobody notices.
    private static final double GAIN = 0.03;
    private static final double SLOWEST = 0.95;
    private static final double FASTEST = 1.08;

    private final Timeline timeline;
    private final Timing timing;
    private final int mostBehind;
    private final int mostAhead;
    private final int mostPerFrame;
    private long lastNanos;
    private double phase;
    private boolean locked;

    public Pacer(Timeline timeline, Timing timing) {
        this.timeline = timeline;
        this.timing = timing;
        mostBehind = 1 + timing.ticks(0.05);
        mostAhead = 1 + timing.ticks(0.15);
        mostPerFrame = 1 + timing.ticks(1);
        lastNanos = timeline.nanos();
    }

    /** Returns how many ticks to run now, at {@code tick}, to be at {@code wanted}. */
    public int steps(int due, long tick, double wanted) {
        long now = timeline.nanos();
        // The loop's own way into the next tick, found again from the ticks that it asks for.
        phase = Math.max(0, Math.min(1, phase + timing.ticksIn(now - lastNanos) - due));
        lastNanos = now;
        double behind = wanted - phase - (double) tick;
        long steps = due;
        if (!locked || behind - due > mostBehind || due - behind > mostAhead) {
            long needed = Math.round(behind);
            steps = Math.max(0, Math.min(mostPerFrame, needed));
            locked = steps == needed && steps > 0;
        }
        timeline.setSpeed(Math.max(SLOWEST, Math.min(FASTEST, 1 + GAIN * (behind - (double) steps))));
        return (int) steps;
    }
}
