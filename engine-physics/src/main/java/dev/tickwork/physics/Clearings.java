package dev.tickwork.physics;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers for each mover an empty rectangle of the level's tile grid, so that it need not look at cells again until it
 * leaves. Each is a fact about the grid alone, which holds whatever becomes of the body.
 */
final class Clearings {
    /** How many cells a rectangle reaches beyond the body. Further ones last longer, and take longer to find. */
    private static final int REACH = 8;

    /** Left, top, right and bottom, in px from the grid's corner. */
    private double[] bounds = {};

    private @Nullable TileGrid grid;
    private long revision;

    /** Whether the grid has stayed the same since the last step. Finding rectangles in one that keeps changing is waste. */
    private boolean steady;

    void reserve(int movers) {
        if (bounds.length < 4 * movers) bounds = new double[4 * movers];
    }

    /** Starts a step, in which rectangles are kept for this grid. */
    void begin(@Nullable TileGrid level) {
        boolean same = level == grid && (level == null || level.revision == revision);
        if (steady && !same) Arrays.fill(bounds, 0);
        steady = same;
        grid = level;
        revision = level == null ? 0 : level.revision;
    }

    /** Returns true only if a box, measured from the grid's corner, is over no shape. */
    boolean isClear(int mover, TileGrid tiles, double left, double top, double right, double bottom) {
        double[] known = bounds;
        int at = 4 * mover;
        if (tiles == grid
                && bottom < known[at + 3]
                && left > known[at]
                && top > known[at + 1]
                && right < known[at + 2]) {
            return true;
        }
        return look(at, tiles, left, top, right, bottom);
    }

    private boolean look(int at, TileGrid tiles, double left, double top, double right, double bottom) {
        int firstColumn = Math.max((int) (left * tiles.columnsPerPixel), 0);
        int lastColumn = Math.min((int) (right * tiles.columnsPerPixel), tiles.columns() - 1);
        int firstRow = Math.max((int) (top * tiles.rowsPerPixel), 0);
        int lastRow = Math.min((int) (bottom * tiles.rowsPerPixel), tiles.rows() - 1);
        if (firstColumn > lastColumn || firstRow > lastRow) return true;
        if (!tiles.isEmpty(firstColumn, firstRow, lastColumn, lastRow)) return false;
        if (steady && tiles == grid) widen(at, tiles, firstColumn, firstRow, lastColumn, lastRow);
        return true;
    }

    private void widen(int at, TileGrid tiles, int firstColumn, int firstRow, int lastColumn, int lastRow) {
        int left = firstColumn;
        int right = lastColumn;
        int top = firstRow;
        int bottom = lastRow;
        int end = Math.max(firstColumn - REACH, 0);
        while (left > end && tiles.isEmpty(left - 1, top, left - 1, bottom)) left--;
        end = Math.min(lastColumn + REACH, tiles.columns() - 1);
        while (right < end && tiles.isEmpty(right + 1, top, right + 1, bottom)) right++;
        end = Math.max(firstRow - REACH, 0);
        while (top > end && tiles.nextFilled(left, right, top - 1) > right) top--;
        end = Math.min(lastRow + REACH, tiles.rows() - 1);
        while (bottom < end && tiles.nextFilled(left, right, bottom + 1) > right) bottom++;
        bounds[at] = left * (double) tiles.cellWidth();
        bounds[at + 1] = top * (double) tiles.cellHeight();
        bounds[at + 2] = (right + 1) * (double) tiles.cellWidth();
        bounds[at + 3] = (bottom + 1) * (double) tiles.cellHeight();
    }
}
