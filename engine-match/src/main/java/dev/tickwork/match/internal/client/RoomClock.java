package dev.tickwork.match.internal.client;

import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Version2.Reading;
import java.util.Arrays;

/** Works out from readings what time it is in the room. Results are in ticks, with a fraction. */
final class RoomClock {
    private static final int SAMPLES = 32;
    private static final int ENOUGH = 3;

    /** The most that a server's client allows for jitter. Beyond it, a stall would send the client racing ahead. */
    private static final long MOST_JITTER = 120 * Timing.MILLIS;

    private final Timing timing;
    private final long[] trips = new long[SAMPLES];
    /** The room's time when a request arrived, less this machine's when it was sent. */
    private final long[] outward = new long[SAMPLES];
    /** How long ago the room's last settled tick was due, when word of it came. */
    private final long[] staleness = new long[SAMPLES];

    private int count;
    private long origin;
    private long offset;
    private long safeOutward;
    private long safeStaleness;
    private int pingMillis;

    RoomClock(Timing timing) {
        this.timing = timing;
    }

    /** Returns the stamp for a request sent now: microseconds, wrapping at 32 bits, and never the 0 that means none. */
    static long stamp(long now) {
        return (now / 1000 & 0xFFFF_FFFFL) | 1;
    }

    void sample(Reading reading, boolean isPlaying, long arrived) {
        long elapsed = Math.max(0, (int) (stamp(arrived) - reading.stamp())) * 1000L;
        int slot = count++ % SAMPLES;
        int filled = Math.min(count, SAMPLES);
        origin = reading.originMicros() * 1000;
        trips[slot] = Math.max(0, elapsed - reading.heldMicros() * 1000);
        outward[slot] = reading.arrivedMicros() * 1000 - (arrived - elapsed);
        // The quickest trip is the one least likely to have been slower one way than the other.
        int quickest = 0;
        for (int i = 1; i < filled; i++) {
            quickest = trips[i] < trips[quickest] ? i : quickest;
        }
        offset = outward[quickest] - trips[quickest] / 2;
        long stale = arrived + offset - origin - timing.nanosOf((double) reading.tick());
        staleness[slot] = isPlaying ? Math.max(0, stale) : 0;
        safeOutward = Math.min(percentile(outward, 95), outward[quickest] + MOST_JITTER);
        safeStaleness = percentile(staleness, 90);
        pingMillis = (int) Math.min(0xFFFF, (trips[slot] + Timing.MILLIS / 2) / Timing.MILLIS);
    }

    boolean isKnown() {
        return count >= ENOUGH;
    }

    /** Returns the latest round trip. */
    int pingMillis() {
        return pingMillis;
    }

    /** Returns the tick that a peer should show: the host's. */
    double peerTick(long now) {
        return timing.ticksIn(now + offset - origin);
    }

    /** Returns the tick whose input must be sent now to reach a server a tick before its deadline. */
    double inputTick(long now) {
        return timing.ticksIn(now + safeOutward - origin) + 1.25;
    }

    /** Returns the tick that a spectator can show without running out of final ticks. */
    double watchedTick(long now) {
        return timing.ticksIn(now + offset - safeStaleness - origin) - 1;
    }

    private long percentile(long[] samples, int percent) {
        long[] sorted = Arrays.copyOf(samples, Math.min(count, SAMPLES));
        Arrays.sort(sorted);
        return sorted[(sorted.length * percent - 1) / 100];
    }
}
