package dev.tickwork.time;

/** A countdown in ticks that can be part of a game's state. Call {@link #tick} once in every step. */
public final class Timer {
    private int length;
    private int remaining;
    private boolean repeats;

    /** Makes a timer that is not running. */
    public Timer() {}

    /** Starts afresh, to fire once, on the call of {@link #tick} numbered {@code ticks} (at least 1) from now. */
    public void start(int ticks) {
        if (ticks < 1) {
            throw new IllegalArgumentException("a timer must run for at least 1 tick, got " + ticks);
        }
        length = ticks;
        remaining = ticks;
        repeats = false;
    }

    /** Starts afresh, to fire every {@code ticks} ticks until stopped. */
    public void repeat(int ticks) {
        start(ticks);
        repeats = true;
    }

    /** Stops without firing, leaving the timer as it was when new. */
    public void stop() {
        length = 0;
        remaining = 0;
        repeats = false;
    }

    /** Counts one tick, and returns true on the tick that the timer fires. */
    public boolean tick() {
        if (!isRunning()) {
            return false;
        }
        remaining--;
        boolean fires = remaining == 0;
        if (fires && repeats) {
            remaining = length;
        }
        return fires;
    }

    public boolean isRunning() {
        return remaining > 0;
    }

    /** Returns the ticks left until the timer fires, or 0 if it is not running. */
    public int remaining() {
        return remaining;
    }

    /** Returns the share of the wait that has passed: 0 when new or stopped, and 1 once a single wait is over. */
    public float progress() {
        return length == 0 ? 0 : (float) (length - remaining) / length;
    }
}
