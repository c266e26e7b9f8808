package dev.tickwork.physics;

/** Works out where two shapes meet. */
final class ContactPoint {
    private ContactPoint() {}

    /** Has this class loaded now. That allocates, and a world's first contact may come far into play. */
    static void load() {}

    static void locate(Touch touch, Proxy mover, double x, double y, Impact impact, double otherX, double otherY) {
        Proxy other = impact.other;
        TileGrid tiles = other.tiles;
        double width = tiles == null ? other.width : tiles.cellWidth();
        double height = tiles == null ? other.height : tiles.cellHeight();
        double left = tiles == null ? otherX : otherX + impact.column * width;
        double top = tiles == null ? otherY : otherY + impact.row * height;
        if (mover.circle) {
            touch.x = (float) (x + mover.width * 0.5 * (1 - impact.normalX));
            touch.y = (float) (y + mover.width * 0.5 * (1 - impact.normalY));
        } else if (other.circle) {
            touch.x = (float) (left + width * 0.5 * (1 + impact.normalX));
            touch.y = (float) (top + width * 0.5 * (1 + impact.normalY));
        } else {
            touch.x = onBox(x, mover.width, impact.normalX, left, width);
            touch.y = onBox(y, mover.height, impact.normalY, top, height);
        }
    }

    /** On one axis: the box's side that faces the other shape, or else the middle of what the two share. */
    private static float onBox(double start, double size, double normal, double otherStart, double otherSize) {
        if (normal != 0) return (float) (normal > 0 ? start : start + size);
        return (float) ((Math.max(start, otherStart) + Math.min(start + size, otherStart + otherSize)) * 0.5);
    }
}
