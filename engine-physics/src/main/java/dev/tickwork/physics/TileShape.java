package dev.tickwork.physics;

import dev.tickwork.physics.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * What is solid in one cell of a {@link TileGrid}: a box or slope with upright sides, or several. Every number is a
 * share of the cell, from 0 at its left or top to 1 at its right or bottom.
 *
 * @param left the x of the left side
 * @param right the x of the right side
 * @param topLeft the y of the top edge at the left side
 * @param topRight the y of the top edge at the right side
 * @param bottomLeft the y of the bottom edge at the left side
 * @param bottomRight the y of the bottom edge at the right side
 * @param oneWay whether this piece blocks only what comes down on its top
 * @param next another piece in the same cell, or null
 */
public record TileShape(
        float left,
        float right,
        float topLeft,
        float topRight,
        float bottomLeft,
        float bottomRight,
        boolean oneWay,
        @Nullable TileShape next) {
    /** The most pieces that one cell can hold. */
    public static final int MAX_PIECES = 64;

    /** The whole cell. */
    public static final TileShape SOLID = box(0, 0, 1, 1);

    /** A platform at the top of the cell that can be jumped through from below. */
    public static final TileShape ONE_WAY = SOLID.asOneWay();

    /** A floor that rises from the bottom left to the top right. */
    public static final TileShape SLOPE_UP = slope(0, 1);

    /** A floor that falls from the top left to the bottom right. */
    public static final TileShape SLOPE_DOWN = slope(1, 0);

    /** Refuses a piece that leaves its cell or has no area. */
    public TileShape {
        Require.within("a tile shape's left", left, 0, 1);
        Require.within("a tile shape's right", right, left, 1);
        Require.within("a tile shape's top left", topLeft, 0, 1);
        Require.within("a tile shape's top right", topRight, 0, 1);
        Require.within("a tile shape's bottom left", bottomLeft, topLeft, 1);
        Require.within("a tile shape's bottom right", bottomRight, topRight, 1);
        if (left == right || (topLeft == bottomLeft && topRight == bottomRight)) {
            throw new IllegalArgumentException("A tile shape has no area; clear the cell instead");
        }
        int pieces = 1;
        for (TileShape piece = next; piece != null; piece = piece.next) pieces++;
        if (pieces > MAX_PIECES) throw new IllegalArgumentException("A cell holds at most " + MAX_PIECES + " pieces");
    }

    /** Returns a box inside the cell: {@code box(0, 0.5f, 1, 0.5f)} is its lower half. */
    public static TileShape box(float x, float y, float width, float height) {
        float bottom = edge(y + height);
        return new TileShape(x, edge(x + width), y, y, bottom, bottom, false, null);
    }

    /** Returns a floor with these heights above the cell's bottom: {@code slope(0, 0.5f)} starts a gentle rise. */
    public static TileShape slope(float leftHeight, float rightHeight) {
        return new TileShape(0, 1, 1 - leftHeight, 1 - rightHeight, 1, 1, false, null);
    }

    /** Returns a ceiling that hangs this far below the cell's top at each side. */
    public static TileShape ceiling(float leftDepth, float rightDepth) {
        return new TileShape(0, 1, 0, 0, leftDepth, rightDepth, false, null);
    }

    /** Returns this shape with every piece one-way. */
    public TileShape asOneWay() {
        TileShape rest = next == null ? null : next.asOneWay();
        return new TileShape(left, right, topLeft, topRight, bottomLeft, bottomRight, true, rest);
    }

    /** Returns a shape with the pieces of this one and of {@code other}. */
    public TileShape and(TileShape other) {
        TileShape rest = next == null ? other : next.and(other);
        return new TileShape(left, right, topLeft, topRight, bottomLeft, bottomRight, oneWay, rest);
    }

    // Shares such as 5/24 + 19/24 can round to a hair over 1.
    private static float edge(float sum) {
        return sum > 1 && sum < 1.00001f ? 1 : sum;
    }
}
