package dev.tickwork.time;

/**
 * A clock that follows another and can pause, slow down and speed up. It starts at 0. Timelines nest: speeds multiply,
 * and pausing one stops all that follow it. Use it from one thread.
 *
 * <p>Time is worked out from the last change of pace, not summed frame by frame, so it does not drift.
 */
public final class Timeline implements Clock {
    private static final int MAX_SPEED = 1000;

    private final Clock parent;
    private double speed = 1;
    private boolean paused;

    // The parent's time and this one's at the last change of pace, with the part of a nanosecond left over.
    private long parentAnchor;
    private long anchor;
    private double anchorFraction;

    public Timeline(Clock parent) {
        this.parent = parent;
        parentAnchor = parent.nanos();
    }

    @Override
    public long nanos() {
        return anchor + (long) sinceAnchor(parent.nanos());
    }

    /** Stops time until {@link #resume}. Pausing twice is the same as pausing once. */
    public void pause() {
        changePace(speed, true);
    }

    /** Carries on from where time stopped. */
    public void resume() {
        changePace(speed, false);
    }

    /** Returns whether this timeline itself is paused, whatever its parent does. */
    public boolean isPaused() {
        return paused;
    }

    /** Returns the speed relative to the parent, which a pause does not change. */
    public double speed() {
        return speed;
    }

    /** Sets the speed from now on, from 0 to 1,000: 0.5 is slow motion and 4 is fast-forward. */
    public void setSpeed(double speed) {
        if (Double.isNaN(speed) || speed < 0 || speed > MAX_SPEED) {
            throw new IllegalArgumentException("speed must be from 0 to " + MAX_SPEED + ", got " + speed);
        }
        changePace(speed, paused);
    }

    /** Jumps ahead by {@code nanos} of this timeline's own time, even while paused. */
    public void advance(long nanos) {
        if (nanos < 0) {
            throw new IllegalArgumentException("a timeline cannot run backward, got " + nanos + " ns");
        }
        anchor += nanos;
    }

    private void changePace(double newSpeed, boolean newPaused) {
        if (newSpeed == speed && newPaused == paused) {
            return;
        }
        long parentNow = parent.nanos();
        double elapsed = sinceAnchor(parentNow);
        long whole = (long) elapsed;
        anchor += whole;
        anchorFraction = elapsed - (double) whole;
        parentAnchor = parentNow;
        speed = newSpeed;
        paused = newPaused;
    }

    private double sinceAnchor(long parentNow) {
        return paused ? anchorFraction : anchorFraction + (double) (parentNow - parentAnchor) * speed;
    }
}
