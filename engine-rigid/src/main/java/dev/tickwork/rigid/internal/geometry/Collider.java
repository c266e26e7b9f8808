package dev.tickwork.rigid.internal.geometry;

/** Finds the {@link Manifold} of two hulls, by the separating axis test and by clipping one face to another. */
public final class Collider {
    /** The share of the margin by which the second hull's face must win, so that the choice does not flicker. */
    private static final float PREFERENCE = 0.02f;

    /** The cosine above which rounded hulls meet along a face, and not at an end. */
    private static final float PARALLEL = 0.9999f;

    private final Distance distance = new Distance();

    /** Fills in the manifold and returns its number of points, or returns 0 if the gap is wider than the margin. */
    public int collide(Hull a, Hull b, float margin, Manifold out) {
        if (a.count == 1 || b.count == 1) {
            float gap = distance.upTo(margin, a, b);
            return gap > margin ? 0 : onePoint(gap, out);
        }
        float dx = (float) (b.x - a.x);
        float dy = (float) (b.y - a.y);
        float radii = a.radius + b.radius;
        float gapA = distance.widestGap(a, b, dx, dy);
        if (gapA > margin + radii) return 0;
        int faceA = distance.face;
        float gapB = distance.widestGap(b, a, -dx, -dy);
        if (gapB > margin + radii) return 0;
        int count = gapB > gapA + PREFERENCE * margin
                ? clip(b, distance.face, a, -dx, -dy, true, out)
                : clip(a, faceA, b, dx, dy, false, out);
        if (radii > 0) {
            float gap = distance.between(a, b);
            if (gap > margin) return 0;
            if (count == 0 || distance.normalX * out.normalX + distance.normalY * out.normalY < PARALLEL) {
                return onePoint(gap, out);
            }
        }
        return out.gap1 > margin && out.gap2 > margin ? 0 : count;
    }

    /** Returns where in its corners the face of {@code a} starts that {@code b} is clear of, or else -1. */
    public int clearFace(Hull a, Hull b, float leastGap) {
        float gap = distance.widestGap(a, b, (float) (b.x - a.x), (float) (b.y - a.y));
        return a.count > 1 && gap - a.radius - b.radius >= leastGap ? distance.face : -1;
    }

    private int onePoint(float gap, Manifold out) {
        out.normalX = distance.normalX;
        out.normalY = distance.normalY;
        out.x1 = out.x2 = distance.pointX + 0.5f * gap * distance.normalX;
        out.y1 = out.y2 = distance.pointY + 0.5f * gap * distance.normalY;
        out.gap1 = out.gap2 = gap;
        return 1;
    }

    /** Cuts the incident hull's most opposed face, which is at (dx, dy) from the reference, to the reference face. */
    private static int clip(Hull reference, int face, Hull incident, float dx, float dy, boolean flip, Manifold out) {
        float[] r = reference.corners;
        float[] c = incident.corners;
        float nx = r[face + 2];
        float ny = r[face + 3];
        int opposed = 0;
        float least = Float.MAX_VALUE;
        for (int i = 0; i < Piece.STRIDE * incident.count; i += Piece.STRIDE) {
            float facing = c[i + 2] * nx + c[i + 3] * ny;
            if (facing < least) {
                least = facing;
                opposed = i;
            }
        }
        // Measure along the reference face and above it, from its first corner. The incident face runs backward.
        float originX = r[face];
        float originY = r[face + 1];
        int end = reference.after(face);
        float length = (r[end + 1] - originY) * nx - (r[end] - originX) * ny;
        int next = incident.after(opposed);
        float lowX = c[next] + dx - originX;
        float lowY = c[next + 1] + dy - originY;
        float highX = c[opposed] + dx - originX;
        float highY = c[opposed + 1] + dy - originY;
        float low = lowY * nx - lowX * ny;
        float high = highY * nx - highX * ny;
        if (high < 0 || low > length) return 0;
        float lowGap = lowX * nx + lowY * ny;
        float highGap = highX * nx + highY * ny;
        float slope = high - low > 1e-6f * length ? (highGap - lowGap) / (high - low) : 0;
        if (low < 0) {
            lowGap -= slope * low;
            low = 0;
        }
        if (high > length) {
            highGap -= slope * (high - length);
            high = length;
        }
        if (flip) {
            originX -= dx;
            originY -= dy;
        }
        float first = flip ? high : low;
        float second = flip ? low : high;
        out.gap1 = (flip ? highGap : lowGap) - reference.radius - incident.radius;
        out.gap2 = (flip ? lowGap : highGap) - reference.radius - incident.radius;
        float height1 = reference.radius + 0.5f * out.gap1;
        float height2 = reference.radius + 0.5f * out.gap2;
        out.x1 = originX - first * ny + height1 * nx;
        out.y1 = originY + first * nx + height1 * ny;
        out.x2 = originX - second * ny + height2 * nx;
        out.y2 = originY + second * nx + height2 * ny;
        out.normalX = flip ? -nx : nx;
        out.normalY = flip ? -ny : ny;
        return 2;
    }
}
