package dev.tickwork.input;

/**
 * Limits how much one seat sends in {@link Payload}s. Each costs its size and 256 bytes more, out of a budget
 * that refills as ticks pass. It needs no game code, so any server can hold its members to it.
 */
public final class PayloadBudget {
    /** What a payload costs beyond its size, so that small ones are limited too. */
    private static final int OVERHEAD = 256;

    /** What a sender may spend at once. */
    public static final int BURST = 16 << 10;

    /** What a sender may spend each second: about 30 small payloads, or nearly two of the largest. */
    public static final int PER_SECOND = 8 << 10;

    private final long ticksPerSecond;
    private final long capacity;
    private final long refill;

    // In bytes times ticks a second, so that a tick's refill is a whole number.
    private long left;
    private long lastTick;

    private PayloadBudget(int ticksPerSecond, int burst, int perSecond) {
        if (ticksPerSecond < 1) {
            throw new IllegalArgumentException("The tick rate must be 1 or more, not " + ticksPerSecond);
        }
        this.ticksPerSecond = ticksPerSecond;
        capacity = burst * this.ticksPerSecond;
        refill = perSecond;
        left = capacity;
    }

    /** Returns a full budget for a machine to pace its own payloads with. */
    public static PayloadBudget forSender(int ticksPerSecond) {
        return new PayloadBudget(ticksPerSecond, BURST, PER_SECOND);
    }

    /** Returns a full budget to hold another machine to. It leaves room for ten seconds' worth that arrive at once. */
    public static PayloadBudget forReceiver(int ticksPerSecond) {
        return new PayloadBudget(ticksPerSecond, BURST + 10 * PER_SECOND, PER_SECOND + PER_SECOND / 4);
    }

    /** Returns what a payload takes from a budget. */
    public static int costOf(Payload payload) {
        return payload.size() + OVERHEAD;
    }

    /**
     * Pays for a payload and returns true, or returns false if too little is left.
     *
     * @param tick the present, by the caller's own count: never a number that the sender chose
     */
    public boolean spend(long tick, Payload payload) {
        long passed = Math.max(0, Math.min(tick - lastTick, capacity));
        left = Math.min(capacity, left + passed * refill);
        lastTick = tick;
        long cost = costOf(payload) * ticksPerSecond;
        if (cost > left) {
            return false;
        }
        left -= cost;
        return true;
    }
}
