package dev.tickwork.physics;

import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.geometry.NarrowPhase;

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
    private final NarrowPhase narrowPhase = new NarrowPhase();
    private int result = NarrowPhase.MISS;

    /** Makes a sweep of a point at the origin. */
    public Sweep() {
        narrowPhase.setPoint(0, 0);
    }

    /** Makes the moving shape a box. */
    public Sweep box(float x, float y, float width, float height) {
        Require.box(x, y, width, height);
        narrowPhase.setShape(x, y, width, height, false);
        return this;
    }

    /** Makes the moving shape a circle. */
    public Sweep circle(float centerX, float centerY, float radius) {
        Require.circle(centerX, centerY, radius);
        narrowPhase.setShape((double) centerX - radius, (double) centerY - radius, 2 * radius, 2 * radius, true);
        return this;
    }

    /** Makes the moving shape a point, and so the sweep a ray. */
    public Sweep point(float x, float y) {
        narrowPhase.setPoint(Require.coordinate("x", x), Require.coordinate("y", y));
        return this;
    }

    /** Sets the move, in px. */
    public Sweep by(float dx, float dy) {
        narrowPhase.setMove(Require.distance("dx", dx), Require.distance("dy", dy));
        return this;
    }

    /** Returns whether the move hits a box, or starts inside it. */
    public boolean hitsBox(float x, float y, float width, float height) {
        Require.box(x, y, width, height);
        result = narrowPhase.test(x, y, width, height, false);
        return result != NarrowPhase.MISS;
    }

    /** Returns whether the move hits a circle, or starts inside it. */
    public boolean hitsCircle(float centerX, float centerY, float radius) {
        Require.circle(centerX, centerY, radius);
        result = narrowPhase.test((double) centerX - radius, (double) centerY - radius, 2 * radius, 2 * radius, true);
        return result != NarrowPhase.MISS;
    }

    /** Returns how much of the move was free in the last test: 0 if it started inside, and 1 if it missed. */
    public float fraction() {
        return result == NarrowPhase.HIT ? (float) narrowPhase.time : result == NarrowPhase.INSIDE ? 0 : 1;
    }

    /** Returns the x of the unit normal out of the still shape, or 0 after a miss. */
    public float normalX() {
        return result == NarrowPhase.MISS ? 0 : (float) narrowPhase.normalX;
    }

    public float normalY() {
        return result == NarrowPhase.MISS ? 0 : (float) narrowPhase.normalY;
    }

    /** Returns how far along the normal the short way out is, if it started inside. Otherwise 0. */
    public float depth() {
        return result == NarrowPhase.INSIDE ? (float) narrowPhase.depth : 0;
    }
}
