package dev.tickwork.net.internal.wire;

import java.util.random.RandomGenerator;

/** A round-trip delay added on purpose, and how far it varies either way, in milliseconds. */
public record Lag(int millis, int jitter) {
    public static final Lag NONE = new Lag(0, 0);

    /** Returns what is left for this end to add, so that a link has the larger of its ends' lags and not their sum. */
    public Lag beyond(Lag other) {
        return new Lag(Math.max(0, millis - other.millis), Math.max(0, jitter - other.jitter));
    }

    /** Draws the delay of one message in one direction. */
    public long oneWayNanos(RandomGenerator random) {
        double varied = jitter == 0 ? millis : millis + random.nextDouble(-jitter, jitter);
        return (long) (Math.max(0, varied) * 1e6 / 2);
    }
}
