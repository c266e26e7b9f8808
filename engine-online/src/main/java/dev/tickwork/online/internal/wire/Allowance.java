package dev.tickwork.online.internal.wire;

/** How much of something may be done: a burst at once, and a steady rate after that. */
public final class Allowance {
    private final double burst;
    private final double perNano;
    private double left;
    private long countedAt;

    public Allowance(double burst, double perSecond, long nowNanos) {
        this.burst = burst;
        perNano = perSecond / 1e9;
        left = burst;
        countedAt = nowNanos;
    }

    public boolean has(double amount, long nowNanos) {
        left = Math.min(burst, left + (nowNanos - countedAt) * perNano);
        countedAt = nowNanos;
        return left >= amount;
    }

    /** Takes an amount if it is there, and returns whether it was. */
    public boolean spend(double amount, long nowNanos) {
        if (!has(amount, nowNanos)) {
            return false;
        }
        left -= amount;
        return true;
    }

    public void refund(double amount) {
        left = Math.min(burst, left + amount);
    }

    boolean isFull(long nowNanos) {
        return has(burst, nowNanos);
    }
}
