package dev.tickwork.match.internal.session;

/** A game's tick rate, and the limits that follow from it. */
public record Timing(int ticksPerSecond) {
    public static final long MILLIS = 1_000_000;
    public static final long SECONDS = 1_000_000_000;

    /** A time so long ago that whatever waits on it is due. */
    public static final long NEVER = Long.MIN_VALUE / 2;

    /** Returns how many ticks take this long, and at least 1. */
    public int ticks(double seconds) {
        return (int) Math.max(1, Math.round(seconds * ticksPerSecond));
    }

    public double ticksIn(long nanos) {
        return nanos * 1e-9 * ticksPerSecond;
    }

    public long nanosOf(double ticks) {
        return (long) (ticks * 1e9 / ticksPerSecond);
    }

    /** Returns how far any machine may show beyond its last confirmed tick. */
    public int maxLead() {
        return Math.max(16, ticks(1.5));
    }

    /** Returns how far beyond the room's tick an honest input can be. */
    public int horizon() {
        return maxLead() + Preferences.MAX_INPUT_DELAY + 1;
    }

    /** Returns how many final ticks a room keeps for members that fall behind. Further back, they get a keyframe. */
    public int logLength() {
        return 10 * maxLead();
    }

    /** Returns the ticks between the checkpoints at which a relay's members report their checks. */
    public int checkpointEvery() {
        return Math.max(1, ticksPerSecond / 4);
    }

    /** Returns how many final ticks a client holds that it has yet to run. */
    public int mostWaiting() {
        return 2 * logLength();
    }
}
