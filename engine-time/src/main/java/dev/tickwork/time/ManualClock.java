package dev.tickwork.time;

/** A clock that starts at 0 and moves only when told to, for tests and for runs with no window. */
public final class ManualClock implements Clock {
    private long nanos;

    /** Makes a clock that reads 0. */
    public ManualClock() {}

    @Override
    public long nanos() {
        return nanos;
    }

    /** Moves the clock on by {@code nanos}, which must not be negative. */
    public void advance(long nanos) {
        if (nanos < 0) {
            throw new IllegalArgumentException("a clock cannot run backward, got " + nanos + " ns");
        }
        this.nanos += nanos;
    }
}
