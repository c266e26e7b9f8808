package dev.tickwork.rigid.internal.geometry;

import java.util.Arrays;

/** A {@link Piece} placed in the world. Its corners are turned, but kept relative to (x, y) to keep them precise. */
public class Hull {
    public double x;
    public double y;
    public int count;
    public float radius;

    /** As in {@link Piece#corners}. */
    public float[] corners;

    /** The bounds, radius included, relative to (x, y). */
    public float left;

    public float top;
    public float right;
    public float bottom;

    // A parallelogram's middle and half sides, which give its extent along a direction without a search.
    private boolean parallelogram;
    private float middleX;
    private float middleY;
    private float acrossX;
    private float acrossY;
    private float downX;
    private float downY;

    /** Makes a hull with room for a box. It grows for a piece with more corners. */
    public Hull() {
        this(4);
    }

    protected Hull(int cornerCount) {
        corners = new float[cornerCount * Piece.STRIDE];
    }

    /** Places a piece so that its point (pivotX, pivotY) is at the pose. */
    public final void place(Piece piece, float pivotX, float pivotY, Pose pose) {
        float[] from = piece.corners;
        if (corners.length < from.length) corners = new float[from.length];
        float[] to = corners;
        x = pose.x;
        y = pose.y;
        count = piece.count;
        radius = piece.radius;
        float cos = pose.cos;
        float sin = pose.sin;
        for (int i = 0; i < from.length; i += Piece.STRIDE) {
            float px = from[i] - pivotX;
            float py = from[i + 1] - pivotY;
            to[i] = cos * px - sin * py;
            to[i + 1] = sin * px + cos * py;
            to[i + 2] = cos * from[i + 2] - sin * from[i + 3];
            to[i + 3] = sin * from[i + 2] + cos * from[i + 3];
        }
        parallelogram = piece.parallelogram;
        measure();
    }

    /** Becomes a circle, or a point if the radius is 0. */
    public final void setCircle(float centerX, float centerY, float size) {
        reset(centerX, centerY, 1, size);
        measure();
    }

    /** Becomes an upright box. */
    public final void setBox(float boxLeft, float boxTop, float width, float height) {
        reset(boxLeft, boxTop, 4, 0);
        corners[4] = corners[8] = width;
        corners[9] = corners[13] = height;
        corners[3] = corners[14] = -1;
        corners[6] = corners[11] = 1;
        measure();
    }

    private void reset(float atX, float atY, int cornerCount, float size) {
        if (corners.length < 4 * Piece.STRIDE) corners = new float[4 * Piece.STRIDE];
        Arrays.fill(corners, 0);
        x = atX;
        y = atY;
        count = cornerCount;
        radius = size;
        parallelogram = cornerCount == 4;
    }

    private void measure() {
        float[] c = corners;
        if (parallelogram) {
            middleX = 0.5f * (c[0] + c[8]);
            middleY = 0.5f * (c[1] + c[9]);
            acrossX = 0.5f * (c[4] - c[0]);
            acrossY = 0.5f * (c[5] - c[1]);
            downX = 0.5f * (c[8] - c[4]);
            downY = 0.5f * (c[9] - c[5]);
            float halfWidth = Math.abs(acrossX) + Math.abs(downX);
            float halfHeight = Math.abs(acrossY) + Math.abs(downY);
            left = middleX - halfWidth;
            top = middleY - halfHeight;
            right = middleX + halfWidth;
            bottom = middleY + halfHeight;
            return;
        }
        left = lowest(1, 0) - radius;
        top = lowest(0, 1) - radius;
        right = radius - lowest(-1, 0);
        bottom = radius - lowest(0, -1);
    }

    /** Returns the least that any corner lies along a direction, measured from (x, y). */
    public final float lowest(float alongX, float alongY) {
        if (parallelogram) {
            return middleX * alongX
                    + middleY * alongY
                    - Math.abs(acrossX * alongX + acrossY * alongY)
                    - Math.abs(downX * alongX + downY * alongY);
        }
        float[] c = corners;
        float least = c[0] * alongX + c[1] * alongY;
        for (int i = Piece.STRIDE; i < Piece.STRIDE * count; i += Piece.STRIDE) {
            least = Math.min(least, c[i] * alongX + c[i + 1] * alongY);
        }
        return least;
    }

    /** Returns where in {@link #corners} the corner after the one at {@code at} starts. */
    public final int after(int at) {
        return at + Piece.STRIDE == Piece.STRIDE * count ? 0 : at + Piece.STRIDE;
    }
}
