package dev.tickwork.assets.internal.draw;

import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.assets.internal.tiled.Outlines;
import dev.tickwork.core.Sprite;

/**
 * A tile's picture and how Tiled places it. The picture is stretched over a slot, which stands on the bottom-left
 * corner of a cell or is a tile object's box.
 *
 * @param offsetX the tileset's drawing offset, in the picture's pixels
 * @param keepsAspect whether the picture is centred in a slot of another shape, not stretched
 */
public record TileArt(
        Sprite sprite, float offsetX, float offsetY, float slotWidth, float slotHeight, boolean keepsAspect) {
    float scaleX(float width, float height) {
        float across = width / sprite.width();
        return keepsAspect ? Math.min(across, height / sprite.height()) : across;
    }

    float scaleY(float width, float height) {
        return keepsAspect ? scaleX(width, height) : height / sprite.height();
    }

    /** Returns the width of the picture in a cell, before any turn. */
    public float width() {
        return keepsAspect ? sprite.width() * scaleX(slotWidth, slotHeight) : slotWidth;
    }

    public float height() {
        return keepsAspect ? sprite.height() * scaleY(slotWidth, slotHeight) : slotHeight;
    }

    /** Returns the x of the picture's centre from the left of a cell's box. */
    public float centreX(int gid, Lattice lattice) {
        float shift = offsetX == 0 ? 0 : offsetX * scaleX(slotWidth, slotHeight);
        return shift + (isTransposed(gid, lattice) ? slotHeight : slotWidth) / 2;
    }

    /** Returns the y of the picture's centre from the top of a cell's box. */
    public float centreY(int gid, Lattice lattice) {
        float shift = offsetY == 0 ? 0 : offsetY * scaleY(slotWidth, slotHeight);
        return shift + lattice.boxHeight - (isTransposed(gid, lattice) ? slotWidth : slotHeight) / 2;
    }

    /** Returns how far in pixels the picture sticks out of its cell's box on the side where that is most. */
    public float overhang(int gid, Lattice lattice) {
        float across = extentX(gid, lattice) + Math.abs(centreX(gid, lattice) - lattice.boxWidth / 2f);
        float down = extentY(gid, lattice) + Math.abs(centreY(gid, lattice) - lattice.boxHeight / 2f);
        return Math.max(across - lattice.boxWidth / 2f, down - lattice.boxHeight / 2f);
    }

    /** Returns the {@link #overhang} however the tile is turned. */
    public float mostOverhang(Lattice lattice) {
        return Math.max(overhang(0, lattice), overhang(Gid.DIAGONAL, lattice));
    }

    /** Returns at least the distance from the turned picture's centre to its left and right. */
    public float extentX(int gid, Lattice lattice) {
        if (degrees(gid, lattice) == 0) return slotWidth / 2;
        return (isTransposed(gid, lattice) ? slotHeight : slotWidth + slotHeight) / 2;
    }

    public float extentY(int gid, Lattice lattice) {
        if (degrees(gid, lattice) == 0) return slotHeight / 2;
        return (isTransposed(gid, lattice) ? slotWidth : slotWidth + slotHeight) / 2;
    }

    /** Moves points from the picture's pixels to where they show in a cell, measured from its box. */
    public void placeInCell(float[] points, int gid, Lattice lattice) {
        centre(points, width(), height(), flipsX(gid, lattice), flipsY(gid, lattice));
        Outlines.rotate(points, degrees(gid, lattice), 0, 0);
        Outlines.scaleAndMove(points, 1, 1, centreX(gid, lattice), centreY(gid, lattice));
    }

    /** Moves points from the picture's pixels to a picture of this size that is centred on the origin. */
    void centre(float[] points, float width, float height, boolean flipX, boolean flipY) {
        float across = flipX ? -width : width;
        float down = flipY ? -height : height;
        Outlines.scaleAndMove(points, across / sprite.width(), down / sprite.height(), -across / 2, -down / 2);
    }

    // A gid's four bits come down to two flips and then a clockwise turn.

    public static boolean flipsX(int gid, Lattice lattice) {
        return (gid & (isTransposed(gid, lattice) ? Gid.FLIP_Y : Gid.FLIP_X)) != 0;
    }

    public static boolean flipsY(int gid, Lattice lattice) {
        return isTransposed(gid, lattice) ? (gid & Gid.FLIP_X) == 0 : (gid & Gid.FLIP_Y) != 0;
    }

    public static int degrees(int gid, Lattice lattice) {
        if (lattice.kind != Lattice.Kind.HEXAGONAL) return (gid & Gid.DIAGONAL) != 0 ? 90 : 0;
        return ((gid & Gid.DIAGONAL) != 0 ? 60 : 0) + ((gid & Gid.THIRD_TURN) != 0 ? 120 : 0);
    }

    private static boolean isTransposed(int gid, Lattice lattice) {
        return (gid & Gid.DIAGONAL) != 0 && lattice.kind != Lattice.Kind.HEXAGONAL;
    }
}
