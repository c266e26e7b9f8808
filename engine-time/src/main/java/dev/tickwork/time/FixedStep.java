package dev.tickwork.time;

/**
 * Turns a clock's time into whole ticks. Once a frame, run {@link #ticksDue} ticks and then draw with {@link #alpha}.
 * Use it from one thread.
 *
 * <p>It counts in integers, so ten seconds at 60 Hz are exactly 600 ticks at any frame rate.
 */
public final class FixedStep {
    private static final long NANOS_PER_SECOND = 1_000_000_000L;
    private static final int MAX_TICKS_PER_SECOND = 1_000_000;

    // Progress is nanoseconds times ticks per second, in which unit every tick is this long whatever the rate.
    private static final long ONE_TICK = NANOS_PER_SECOND;

    private final Clock clock;
    private final int ticksPerSecond;
    private int maxCatchUp;
    private long lastNanos;
    private long progress;
    private int singleSteps;

    /** Starts counting from the clock's present time. See {@link #setMaxCatchUp} for {@code maxCatchUp}. */
    public FixedStep(Clock clock, int ticksPerSecond, int maxCatchUp) {
        if (ticksPerSecond < 1 || ticksPerSecond > MAX_TICKS_PER_SECOND) {
            throw new IllegalArgumentException(
                    "ticks per second must be from 1 to " + MAX_TICKS_PER_SECOND + ", got " + ticksPerSecond);
        }
        this.clock = clock;
        this.ticksPerSecond = ticksPerSecond;
        setMaxCatchUp(maxCatchUp);
        reset();
    }

    /** Returns how many ticks have come due since the last call, and counts them as run. */
    public int ticksDue() {
        long now = clock.nanos();
        progress = progressAt(now);
        lastNanos = now;
        long due = Math.min(progress / ONE_TICK, maxCatchUp) + singleSteps;
        progress %= ONE_TICK;
        singleSteps = 0;
        return (int) Math.min(due, Integer.MAX_VALUE);
    }

    /** Returns how far the last {@link #ticksDue} was into the next tick, from 0 up to but not including 1. */
    public float alpha() {
        return Math.min((float) ((double) progress / ONE_TICK), Math.nextDown(1f));
    }

    /** Returns the length of a tick, rounded up, so that moving the clock on by it always brings a tick due. */
    public long tickNanos() {
        return nanosFor(ONE_TICK);
    }

    /** Returns how much of the clock's time must pass before a tick is due, or 0 if one is due now. */
    public long nanosUntilNextTick() {
        long missing = ONE_TICK - progressAt(clock.nanos());
        return singleSteps > 0 || missing <= 0 ? 0 : nanosFor(missing);
    }

    /**
     * Sets the most ticks that the clock can bring due in one frame. Any beyond it are dropped, so a stall slows the
     * game instead of burying it. Raise it in step with the speed when fast-forwarding.
     */
    public void setMaxCatchUp(int maxCatchUp) {
        if (maxCatchUp < 1) {
            throw new IllegalArgumentException("the catch-up limit must be at least 1 tick, got " + maxCatchUp);
        }
        this.maxCatchUp = maxCatchUp;
    }

    /** Makes the next {@link #ticksDue} give one tick more, even while the clock is paused. */
    public void singleStep() {
        singleSteps++;
    }

    /** Forgets the time and single steps not yet run, as after loading a level. */
    public void reset() {
        lastNanos = clock.nanos();
        progress = 0;
        singleSteps = 0;
    }

    private long progressAt(long now) {
        long longestWithoutOverflow = (Long.MAX_VALUE - ONE_TICK) / ticksPerSecond;
        return progress + Math.max(0, Math.min(now - lastNanos, longestWithoutOverflow)) * ticksPerSecond;
    }

    private long nanosFor(long amount) {
        return (amount + ticksPerSecond - 1) / ticksPerSecond;
    }
}
