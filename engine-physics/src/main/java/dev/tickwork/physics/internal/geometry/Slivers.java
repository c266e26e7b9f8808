package dev.tickwork.physics.internal.geometry;

import dev.tickwork.physics.TileShape;

/**
 * Tells the false shelves that come of cutting a polygon into cells. Where a slanted edge passes from one row to the
 * next, rounding can leave a hair-thin wedge that runs on along the line between the rows, through open air.
 */
public final class Slivers {
    /** The thickest such wedge, as a share of its cell's height. */
    private static final float THICKEST = 1 / 256f;

    private Slivers() {}

    public static boolean isFalseShelf(TileCells tiles, TileShape piece, int column, int row) {
        float atLeft = piece.bottomLeft() - piece.topLeft();
        float atRight = piece.bottomRight() - piece.topRight();
        if ((atLeft > 0 && atRight > 0) || atLeft + atRight > THICKEST) return false;
        boolean onBottom = piece.bottomLeft() == 1 && piece.bottomRight() == 1;
        boolean onTop = piece.topLeft() == 0 && piece.topRight() == 0;
        int across = onBottom ? row + 1 : row - 1;
        if (onBottom == onTop || !tiles.contains(column, across)) return false;
        float middle = (piece.left() + piece.right()) / 2;
        for (TileShape other = tiles.shapeAt(column, across); other != null; other = other.next()) {
            float share = (middle - other.left()) / (other.right() - other.left());
            if (share < 0 || share > 1) continue;
            float gap = onBottom
                    ? other.topLeft() + (other.topRight() - other.topLeft()) * share
                    : 1 - other.bottomLeft() - (other.bottomRight() - other.bottomLeft()) * share;
            if (gap <= atLeft + atRight) return false;
        }
        return true;
    }
}
