package dev.tickwork.physics;

/**
 * Plain overlap tests, for games that need no {@link World}. Boxes are placed by their top-left corner and circles by
 * their centre. Shapes that only touch do not overlap. {@link Sweep} has the tests for moving shapes.
 */
public final class Geometry {
    private Geometry() {}

    /** Returns whether a point is in a box. The left and top edges are in, and the right and bottom ones are out. */
    public static boolean boxContains(float x, float y, float width, float height, float pointX, float pointY) {
        return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
    }

    public static boolean boxesOverlap(
            float x, float y, float width, float height, float x2, float y2, float width2, float height2) {
        return x < x2 + width2 && x2 < x + width && y < y2 + height2 && y2 < y + height;
    }

    public static boolean circlesOverlap(float x, float y, float radius, float x2, float y2, float radius2) {
        return isNearer((double) x2 - x, (double) y2 - y, (double) radius + radius2);
    }

    public static boolean circleOverlapsBox(
            float centerX, float centerY, float radius, float x, float y, float width, float height) {
        double nearestX = Math.max(x, Math.min(centerX, x + width));
        double nearestY = Math.max(y, Math.min(centerY, y + height));
        return isNearer(nearestX - centerX, nearestY - centerY, radius);
    }

    private static boolean isNearer(double dx, double dy, double distance) {
        return dx * dx + dy * dy < distance * distance;
    }
}
