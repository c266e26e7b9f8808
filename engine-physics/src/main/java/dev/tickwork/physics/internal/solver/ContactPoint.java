package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.contacts.Manifold;
import dev.tickwork.physics.internal.geometry.TileCells;

/** Works out where two shapes meet. */
public final class ContactPoint {
    private ContactPoint() {}

    /** Has this class loaded now. That allocates, and a world's first contact may come far into play. */
    public static void load() {}

    public static void locate(
            Manifold manifold, Proxy mover, double x, double y, CastHit castHit, double otherX, double otherY) {
        Proxy other = castHit.other;
        TileCells tiles = other.tiles;
        double width = tiles == null ? other.width : tiles.cellWidth();
        double height = tiles == null ? other.height : tiles.cellHeight();
        double left = tiles == null ? otherX : otherX + castHit.column * width;
        double top = tiles == null ? otherY : otherY + castHit.row * height;
        if (mover.circle) {
            manifold.x = (float) (x + mover.width * 0.5 * (1 - castHit.normalX));
            manifold.y = (float) (y + mover.width * 0.5 * (1 - castHit.normalY));
        } else if (other.circle) {
            manifold.x = (float) (left + width * 0.5 * (1 + castHit.normalX));
            manifold.y = (float) (top + width * 0.5 * (1 + castHit.normalY));
        } else {
            manifold.x = onBox(x, mover.width, castHit.normalX, left, width);
            manifold.y = onBox(y, mover.height, castHit.normalY, top, height);
        }
    }

    /** On one axis: the box's side that faces the other shape, or else the middle of what the two share. */
    private static float onBox(double start, double size, double normal, double otherStart, double otherSize) {
        if (normal != 0) return (float) (normal > 0 ? start : start + size);
        return (float) ((Math.max(start, otherStart) + Math.min(start + size, otherStart + otherSize)) * 0.5);
    }
}
