package dev.tickwork.rigid.internal.geometry;

/** Measures how far apart two hulls are, or how deep they overlap. The results stay in its fields. */
public final class Distance {
    /** The share of the coordinates involved below which a distance is only rounding. */
    private static final float NOISE = 2e-6f;

    /** Points from the first hull to the second. */
    public float normalX;

    public float normalY;

    /** The nearest point of the first hull's surface, relative to that hull's place. It is rough if they overlap. */
    public float pointX;

    public float pointY;

    /** Set by {@link #widestGap}: where the face starts in its hull's corners. */
    int face;

    private float nearestSquared;
    private float nearX;
    private float nearY;
    private float apartX;
    private float apartY;

    /** Returns the gap between the surfaces, which is negative if they overlap. */
    public float between(Hull a, Hull b) {
        return upTo(Float.MAX_VALUE, a, b);
    }

    /** Is {@link #between}, but may give up with any result above {@code most} once it knows that the gap is. */
    float upTo(float most, Hull a, Hull b) {
        float dx = (float) (b.x - a.x);
        float dy = (float) (b.y - a.y);
        float gap = 0;
        normalX = 0;
        normalY = -1;
        nearestSquared = Float.MAX_VALUE;
        if (a.count == 1 && b.count == 1) {
            offer(a.corners[0], a.corners[1], b.corners[0] + dx - a.corners[0], b.corners[1] + dy - a.corners[1]);
        } else {
            float gapA = widestGap(a, b, dx, dy);
            int faceA = face;
            float gapB = widestGap(b, a, -dx, -dy);
            boolean first = gapA >= gapB;
            gap = first ? gapA : gapB;
            if (gap - a.radius - b.radius > most) return Float.MAX_VALUE;
            normalX = first ? a.corners[faceA + 2] : -b.corners[face + 2];
            normalY = first ? a.corners[faceA + 3] : -b.corners[face + 3];
            if (b.count == 1 && a.count > 2) nearestOnFace(a, faceA, b.corners[0] + dx, b.corners[1] + dy, false, 0, 0);
            else if (a.count == 1 && b.count > 2) nearestOnFace(b, face, a.corners[0], a.corners[1], true, dx, dy);
            else nearestOfAll(a, b, dx, dy);
        }
        float noise = noise(a, dx, dy);
        if (gap > -noise && nearestSquared > 16 * noise * noise) {
            gap = (float) Math.sqrt(nearestSquared);
            normalX = apartX / gap;
            normalY = apartY / gap;
        }
        pointX = nearX + normalX * a.radius;
        pointY = nearY + normalY * a.radius;
        return gap - a.radius - b.radius;
    }

    /** Returns how much rounding there may be in a measure from a hull to something at this offset. */
    public static float noise(Hull a, float dx, float dy) {
        return NOISE * (Math.abs(dx) + Math.abs(dy) + (a.right - a.left) + (a.bottom - a.top)) + 1e-9f;
    }

    /** The separating axis test: returns the largest gap from a face of {@code a} to {@code b}, ignoring radii. */
    public float widestGap(Hull a, Hull b, float dx, float dy) {
        float widest = -Float.MAX_VALUE;
        if (a.count == 1) return widest;
        float[] c = a.corners;
        int found = 0;
        for (int i = 0; i < Piece.STRIDE * a.count; i += Piece.STRIDE) {
            float nx = c[i + 2];
            float ny = c[i + 3];
            float gap = b.lowest(nx, ny) + (dx - c[i]) * nx + (dy - c[i + 1]) * ny;
            if (gap > widest) {
                widest = gap;
                found = i;
            }
        }
        face = found;
        return widest;
    }

    private void nearestOfAll(Hull a, Hull b, float dx, float dy) {
        for (int i = 0; i < Piece.STRIDE * a.count; i += Piece.STRIDE) {
            for (int j = 0; j < Piece.STRIDE * b.count; j += Piece.STRIDE) {
                // A segment's second face is its first again.
                if (a.count > 2 || (a.count == 2 && i == 0)) {
                    nearestOnFace(a, i, b.corners[j] + dx, b.corners[j + 1] + dy, false, 0, 0);
                }
                if (b.count > 2 || (b.count == 2 && j == 0))
                    nearestOnFace(b, j, a.corners[i], a.corners[i + 1], true, dx, dy);
            }
        }
    }

    /** Offers the point of a face, moved by (dx, dy), that is nearest to a corner of the other hull. */
    private void nearestOnFace(Hull hull, int at, float x, float y, boolean second, float dx, float dy) {
        float[] c = hull.corners;
        int next = hull.after(at);
        float nx = c[at + 2];
        float ny = c[at + 3];
        float outX = x - dx - c[at];
        float outY = y - dy - c[at + 1];
        if (outY * nx - outX * ny > 0) {
            float pastX = x - dx - c[next];
            float pastY = y - dy - c[next + 1];
            boolean past = pastY * nx - pastX * ny >= 0;
            float height = outX * nx + outY * ny;
            outX = past ? pastX : height * nx;
            outY = past ? pastY : height * ny;
        }
        if (second) offer(x, y, -outX, -outY);
        else offer(x - outX, y - outY, outX, outY);
    }

    private void offer(float x, float y, float towardX, float towardY) {
        float squared = towardX * towardX + towardY * towardY;
        if (squared >= nearestSquared) return;
        nearestSquared = squared;
        nearX = x;
        nearY = y;
        apartX = towardX;
        apartY = towardY;
    }
}
