package dev.tickwork.match.spi;

import dev.tickwork.core.Options;
import dev.tickwork.match.MatchOptions;
import java.util.random.RandomGenerator;

/** A round-trip delay added on purpose, and how far it varies either way, in milliseconds. */
public record Lag(int millis, int jitter) {
    public static final Lag NONE = new Lag(0, 0);

    /** Returns what a run's options ask for. A transport adds it to the links that others make to this machine. */
    public static Lag of(Options options) {
        return new Lag(
                options.get(MatchOptions.LAG, 0L).intValue(),
                options.get(MatchOptions.JITTER, 0L).intValue());
    }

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
