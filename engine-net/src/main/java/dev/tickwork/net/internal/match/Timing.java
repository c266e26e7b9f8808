package dev.tickwork.net.internal.match;

/** A game's tick rate, and the limits that follow from it. */
record Timing(int ticksPerSecond) {
    static final long MILLIS = 1_000_000;
    static final long SECONDS = 1_000_000_000;

    /** Returns how many ticks take this long, and at least 1. */
    int ticks(double seconds) {
        return (int) Math.max(1, Math.round(seconds * ticksPerSecond));
    }

    double ticksIn(long nanos) {
        return nanos * 1e-9 * ticksPerSecond;
    }

    long nanosOf(double ticks) {
        return (long) (ticks * 1e9 / ticksPerSecond);
    }

    /** Returns how far any machine may show beyond its last confirmed tick. */
    int maxLead() {
        return Math.max(16, ticks(1.5));
    }

    /** Returns how far beyond the room's tick an honest input can be. */
    int horizon() {
        return maxLead() + Preferences.MAX_INPUT_DELAY + 1;
    }

    /** Returns how many final ticks a room keeps for members that fall behind. Further back, they get a keyframe. */
    int logLength() {
        return 10 * maxLead();
    }

    /** Returns how many final ticks a follower holds that it has yet to run. */
    int mostWaiting() {
        return 2 * logLength();
    }
}
