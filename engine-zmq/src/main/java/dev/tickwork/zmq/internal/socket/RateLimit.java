package dev.tickwork.zmq.internal.socket;

/** A token bucket: how much more a sender may send now. */
final class RateLimit {
    private static final int BURST = 2000;

    private final int perSecond;
    private final int burst;
    private double left;
    private long countedAt = System.nanoTime();

    RateLimit(int perSecond) {
        this(perSecond, BURST);
    }

    RateLimit(int perSecond, int burst) {
        this.perSecond = perSecond;
        this.burst = burst;
        left = burst;
    }

    /** Counts one more, and returns whether it was within the rate. */
    boolean take() {
        refill();
        return --left >= 0;
    }

    /** Returns how long it is until one more is within the rate, which is 0 if it is already. */
    long nanosUntilNext() {
        refill();
        return (long) Math.ceil(Math.max(0, 1 - left) * 1e9 / perSecond);
    }

    private void refill() {
        long now = System.nanoTime();
        left = Math.min(burst, left + (now - countedAt) * 1e-9 * perSecond);
        countedAt = now;
    }

    /** Completes "dropped because ...". */
    String excess() {
        return "it sent more than " + perSecond + " messages a second";
    }
}
