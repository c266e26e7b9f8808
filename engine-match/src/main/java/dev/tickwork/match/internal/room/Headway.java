package dev.tickwork.match.internal.room;

import dev.tickwork.match.internal.session.Timing;

/** Tells a slow transfer from one that has stopped, or that crawls to keep others waiting. Times are awake times. */
final class Headway {
    private static final long PATIENCE = 10 * Timing.SECONDS;
    private static final long SLOWEST_BYTES_PER_SECOND = 4000;

    private long deadline;

    Headway(long now) {
        deadline = now + PATIENCE;
    }

    void moved(long bytes, long now) {
        deadline = Math.min(now + PATIENCE, deadline + bytes * Timing.SECONDS / SLOWEST_BYTES_PER_SECOND);
    }

    boolean hasStalled(long now) {
        return now > deadline;
    }
}
