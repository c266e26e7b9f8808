package dev.tickwork.ui.internal.light;

import dev.tickwork.core.Camera;
import dev.tickwork.core.Colors;

/** One light of one frame, in world pixels. */
public final class Lamp {
    static final float FULL_TURN = (float) (2 * Math.PI);

    public int color;
    public float strength;
    public boolean hasShadows;
    public float angle;
    public float width;

    float x;
    float y;
    float radius;

    public void reset(float atX, float atY, float reach) {
        x = atX;
        y = atY;
        radius = reach;
        color = Colors.WHITE;
        strength = 1;
        hasShadows = false;
        width = FULL_TURN;
    }

    /** A lamp whose place or size is not a finite number is never in view. */
    boolean isInView(Camera camera) {
        return radius > 0
                && Float.isFinite(radius)
                && x + radius > camera.left()
                && y + radius > camera.top()
                && x - radius < camera.left() + camera.width()
                && y - radius < camera.top() + camera.height();
    }
}
