package dev.tickwork.assets.internal.tiled;

/** Polygons, as arrays of x, y pairs. The results feed the simulation, so only exact arithmetic is used. */
public final class Outlines {
    private static final int POINTS_PER_QUARTER = 5;

    private Outlines() {}

    public static float[] box(float left, float top, float width, float height) {
        return new float[] {left, top, left + width, top, left + width, top + height, left, top + height};
    }

    /** Returns a box from the origin whose corners are quarter ellipses with these radii. */
    public static float[] rounded(float width, float height, float radiusX, float radiusY) {
        float[] points = new float[8 * POINTS_PER_QUARTER];
        for (int quarter = 0, at = 0; quarter < 4; quarter++) {
            double centreX = quarter == 0 || quarter == 3 ? width - radiusX : radiusX;
            double centreY = quarter < 2 ? height - radiusY : radiusY;
            for (int i = 0; i < POINTS_PER_QUARTER; i++) {
                double degrees = 90 * (quarter + i / (POINTS_PER_QUARTER - 1.0));
                points[at++] = (float) (centreX + radiusX * cos(degrees));
                points[at++] = (float) (centreY + radiusY * cos(degrees - 90));
            }
        }
        return points;
    }

    /** Returns a box one pixel thick that hangs below a line, or lies beside a steep one. */
    public static float[] stroke(float x1, float y1, float x2, float y2) {
        boolean steep = Math.abs(y2 - y1) > 4 * Math.abs(x2 - x1);
        float dx = steep ? 1 : 0;
        float dy = steep ? 0 : 1;
        return new float[] {x1, y1, x2, y2, x2 + dx, y2 + dy, x1 + dx, y1 + dy};
    }

    /** Turns points clockwise about (x, y), in place. */
    public static void rotate(float[] points, double degrees, float x, float y) {
        if (degrees == 0) return;
        double cos = cos(degrees);
        double sin = cos(degrees - 90);
        for (int i = 0; i < points.length; i += 2) {
            double dx = points[i] - x;
            double dy = points[i + 1] - y;
            points[i] = (float) (x + dx * cos - dy * sin);
            points[i + 1] = (float) (y + dx * sin + dy * cos);
        }
    }

    /** Scales points about the origin and then moves them, in place. */
    public static void scaleAndMove(float[] points, float scaleX, float scaleY, float dx, float dy) {
        for (int i = 0; i < points.length; i += 2) {
            points[i] = points[i] * scaleX + dx;
            points[i + 1] = points[i + 1] * scaleY + dy;
        }
    }

    /** Returns the least x (axis 0) or y (axis 1). */
    public static float min(float[] points, int axis) {
        float least = points[axis];
        for (int i = axis; i < points.length; i += 2) least = Math.min(least, points[i]);
        return least;
    }

    public static float max(float[] points, int axis) {
        float greatest = points[axis];
        for (int i = axis; i < points.length; i += 2) greatest = Math.max(greatest, points[i]);
        return greatest;
    }

    /** Returns whether a point is inside, by the even-odd rule. */
    public static boolean contains(float[] points, float x, float y) {
        boolean inside = false;
        for (int i = 0, last = points.length - 2; i < points.length; last = i, i += 2) {
            if ((points[i + 1] > y) != (points[last + 1] > y)) {
                double share = (y - points[i + 1]) / (double) (points[last + 1] - points[i + 1]);
                inside ^= x < points[i] + share * (points[last] - points[i]);
            }
        }
        return inside;
    }

    /** Exact at right angles, so that a turned box stays a box. */
    private static double cos(double degrees) {
        double cos = StrictMath.cos(Math.toRadians(degrees));
        return degrees % 90 == 0 ? Math.rint(cos) : cos;
    }
}
