package dev.tickwork.math;

/**
 * Finds where to draw each {@link Position} in a frame that falls between two ticks. The engine's canvas has one; use
 * your own only when drawing with another library. A position belongs to one blend.
 *
 * <p>A position that was not drawn on the previous drawn tick (it is new, was hidden or has teleported) appears where
 * it is.
 */
public final class Blend {
    static final int NEVER = 0;

    // Counts drawn ticks. It starts far enough from NEVER that "the one before" is never mistaken for it.
    private int stamp = 2;
    private long tick = -1;
    private float lastTickShare = 1;
    private float alpha = 1;

    /** Makes a blend that has drawn nothing yet. */
    public Blend() {}

    /** Starts a frame that shows {@code tick} when {@code alpha} is 1, and the tick before when it is 0. */
    public void beginFrame(long tick, float alpha) {
        if (tick != this.tick) {
            lastTickShare = 1f / Math.abs(tick - this.tick);
            this.tick = tick;
            stamp++;
        }
        this.alpha = alpha;
    }

    /** Makes everything appear where it is on the next frame, as after a seek or a load. */
    public void cut() {
        stamp += 2;
    }

    /** Returns how far this frame is from the previous tick to the current one, from 0 to 1. */
    public float alpha() {
        return alpha;
    }

    /** Returns the x at which to draw {@code position} in this frame. */
    public float x(Position position) {
        track(position);
        return position.x() + (position.fromX - position.drawnX) * (1 - alpha);
    }

    /** Returns the y at which to draw {@code position} in this frame. */
    public float y(Position position) {
        track(position);
        return position.y() + (position.fromY - position.drawnY) * (1 - alpha);
    }

    private void track(Position position) {
        if (position.drawnStamp == stamp) {
            return;
        }
        // When a frame ran several ticks, only the last one's share of the way is still to be shown.
        float share = position.drawnStamp == stamp - 1 ? lastTickShare : 0;
        position.fromX = position.x() + (position.drawnX - position.x()) * share;
        position.fromY = position.y() + (position.drawnY - position.y()) * share;
        position.drawnX = position.x();
        position.drawnY = position.y();
        position.drawnStamp = stamp;
    }
}
