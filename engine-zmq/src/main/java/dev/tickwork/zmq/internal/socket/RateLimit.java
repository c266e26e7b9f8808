package dev.tickwork.zmq.internal.socket;

/** A token bucket: how much more a sender may send now. */
final class RateLimit {
    private static final int BURST = 2000;

    private final int perSecond;
    private double left = BURST;
    private long countedAt = System.nanoTime();

    RateLimit(int perSecond) {
        this.perSecond = perSecond;
    }

    /** Counts one more, and returns whether it was within the rate. */
    boolean take() {
        long now = System.nanoTime();
        left = Math.min(BURST, left + (now - countedAt) * 1e-9 * perSecond) - 1;
        countedAt = now;
        return left >= 0;
    }

    /** Completes "dropped because ...". */
    String excess() {
        return "it sent more than " + perSecond + " messages a second";
    }
}
