package dev.tickwork.physics;

/**
 * Tests one moving shape against still ones, with the same arithmetic as a {@link World} and without one. Boxes are
 * placed by their top-left corner and circles by their centre. Shapes that only slide along each other do not hit.
 *
 * <pre>{@code
 * if (sweep.box(x, y, 4, 4).by(500, 0).hitsBox(100, -50, 1, 100)) x += 500 * sweep.fraction();
 * }</pre>
 *
 * <p>It makes no garbage, and is not game state: keep it {@code transient}.
 */
public final class Sweep {
    private final Probe probe = new Probe();
    private int result = Probe.MISS;

    /** Makes a sweep of a point at the origin. */
    public Sweep() {
        probe.setPoint(0, 0);
    }

    /** Makes the moving shape a box. */
    public Sweep box(float x, float y, float width, float height) {
        Require.box(x, y, width, height);
        probe.setShape(x, y, width, height, false);
        return this;
    }

    /** Makes the moving shape a circle. */
    public Sweep circle(float centerX, float centerY, float radius) {
        Require.circle(centerX, centerY, radius);
        probe.setShape((double) centerX - radius, (double) centerY - radius, 2 * radius, 2 * radius, true);
        return this;
    }

    /** Makes the moving shape a point, and so the sweep a ray. */
    public Sweep point(float x, float y) {
        probe.setPoint(Require.coordinate("x", x), Require.coordinate("y", y));
        return this;
    }

    /** Sets the move, in px. */
    public Sweep by(float dx, float dy) {
        probe.setMove(Require.distance("dx", dx), Require.distance("dy", dy));
        return this;
    }

    /** Returns whether the move hits a box, or starts inside it. */
    public boolean hitsBox(float x, float y, float width, float height) {
        Require.box(x, y, width, height);
        result = probe.test(x, y, width, height, false);
        return result != Probe.MISS;
    }

    /** Returns whether the move hits a circle, or starts inside it. */
    public boolean hitsCircle(float centerX, float centerY, float radius) {
        Require.circle(centerX, centerY, radius);
        result = probe.test((double) centerX - radius, (double) centerY - radius, 2 * radius, 2 * radius, true);
        return result != Probe.MISS;
    }

    /** Returns how much of the move was free in the last test: 0 if it started inside, and 1 if it missed. */
    public float fraction() {
        return result == Probe.HIT ? (float) probe.time : result == Probe.INSIDE ? 0 : 1;
    }

    /** Returns the x of the unit normal out of the still shape, or 0 after a miss. */
    public float normalX() {
        return result == Probe.MISS ? 0 : (float) probe.normalX;
    }

    public float normalY() {
        return result == Probe.MISS ? 0 : (float) probe.normalY;
    }

    /** Returns how far along the normal the short way out is, if it started inside. Otherwise 0. */
    public float depth() {
        return result == Probe.INSIDE ? (float) probe.depth : 0;
    }
}
