package dev.tickwork.math;

import java.util.ArrayList;

/**
 * Finds where to draw each {@link Position} in a frame that falls between two ticks. The engine's canvas has one; use
 * your own only when drawing with another library. A position belongs to one blend.
 *
 * <p>A position that was not drawn on the previous drawn tick (it is new, was hidden or has teleported) appears where
 * it is.
 */
public final class Blend {
    static final int NEVER = 0;

    // The share of a correction that is left after a tick: half of it is gone in three.
    private static final float ERROR_KEPT = 0.8f;

    // A correction of more pixels than this is another outcome rather than a nudge, and gliding there would mislead.
    private static final float LARGEST_ERROR = 64;
    private static final float SMALLEST_ERROR = 0.05f;

    // The positions of the last drawn tick. They are listed only from the first correction, so local play pays nothing.
    private final ArrayList<Position> drawn = new ArrayList<>();
    private boolean corrects;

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
            drawn.clear();
        }
        this.alpha = alpha;
    }

    /** Makes everything appear where it is on the next frame, as after a seek or a load. */
    public void cut() {
        stamp += 2;
        drawn.clear();
    }

    /**
     * Call this before a rollback, and {@link #endCorrection} once the same tick is reached again. What the rollback
     * moved is then drawn where it was, and glides to its true place over a few ticks.
     */
    public void beginCorrection() {
        corrects = true;
        addToErrors(1);
    }

    /** Ends what {@link #beginCorrection} began. */
    public void endCorrection() {
        addToErrors(-1);
    }

    private void addToErrors(int sign) {
        for (int i = 0; i < drawn.size(); i++) {
            Position position = drawn.get(i);
            position.errorX += sign * position.x();
            position.errorY += sign * position.y();
            if (sign < 0 && !(errorOf(position) <= LARGEST_ERROR)) {
                position.drawnStamp = NEVER;
            }
        }
    }

    private static float errorOf(Position position) {
        return Math.max(Math.abs(position.errorX), Math.abs(position.errorY));
    }

    /** Returns how far this frame is from the previous tick to the current one, from 0 to 1. */
    public float alpha() {
        return alpha;
    }

    /** Returns the x at which to draw {@code position} in this frame. */
    public float x(Position position) {
        track(position);
        return position.x() + position.errorX + (position.fromX - position.drawnX) * (1 - alpha);
    }

    /** Returns the y at which to draw {@code position} in this frame. */
    public float y(Position position) {
        track(position);
        return position.y() + position.errorY + (position.fromY - position.drawnY) * (1 - alpha);
    }

    private void track(Position position) {
        if (position.drawnStamp == stamp) {
            return;
        }
        // When a frame ran several ticks, only the last one's share of the way is still to be shown.
        float share = position.drawnStamp == stamp - 1 ? lastTickShare : 0;
        boolean fading = share != 0 && errorOf(position) > SMALLEST_ERROR;
        position.errorX = fading ? position.errorX * ERROR_KEPT : 0;
        position.errorY = fading ? position.errorY * ERROR_KEPT : 0;
        float x = position.x() + position.errorX;
        float y = position.y() + position.errorY;
        position.fromX = x + (position.drawnX - x) * share;
        position.fromY = y + (position.drawnY - y) * share;
        position.drawnX = x;
        position.drawnY = y;
        position.drawnStamp = stamp;
        if (corrects && position.listedStamp != stamp) {
            position.listedStamp = stamp;
            drawn.add(position);
        }
    }
}
