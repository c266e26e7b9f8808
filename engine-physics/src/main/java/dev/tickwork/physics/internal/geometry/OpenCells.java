package dev.tickwork.physics.internal.geometry;

/**
 * A rectangle of empty cells, which is grown from a clear box until it meets shapes. Pixels are measured from the grid's
 * corner. It stays inside the grid, and narrow enough for {@link TileCells#isClear} to find any part of it clear.
 */
public final class OpenCells {
    /** The most cells that it grows by on one side. */
    private static final int GROWTH = 8;

    private TileCells cells = new TileCells();
    private int firstColumn;
    private int lastColumn;
    private int firstRow;
    private int lastRow;

    /** Starts as the cells under a box that is known to be clear. Returns false if the box is not inside the grid. */
    public boolean cover(TileCells grid, double left, double top, double right, double bottom) {
        if (cells != grid) cells = grid;
        firstColumn = (int) (left * grid.columnsPerPixel);
        lastColumn = (int) (right * grid.columnsPerPixel);
        firstRow = (int) (top * grid.rowsPerPixel);
        lastRow = (int) (bottom * grid.rowsPerPixel);
        return left >= 0 && top >= 0 && grid.contains(lastColumn, lastRow);
    }

    public void growLeft() {
        firstColumn -= cells.emptyColumnsBefore(firstColumn, firstRow, lastRow, spareColumns());
    }

    public void growRight() {
        lastColumn += cells.emptyColumnsAfter(lastColumn, firstRow, lastRow, spareColumns());
    }

    public void growUp() {
        int limit = Math.max(firstRow - GROWTH, 0);
        while (firstRow > limit && isOpen(firstRow - 1)) firstRow--;
    }

    public void growDown() {
        int limit = Math.min(lastRow + GROWTH, cells.rows() - 1);
        while (lastRow < limit && isOpen(lastRow + 1)) lastRow++;
    }

    public double left() {
        return firstColumn * (double) cells.cellWidth();
    }

    public double top() {
        return firstRow * (double) cells.cellHeight();
    }

    public double right() {
        return (lastColumn + 1) * (double) cells.cellWidth();
    }

    public double bottom() {
        return (lastRow + 1) * (double) cells.cellHeight();
    }

    private int spareColumns() {
        return Math.min(GROWTH, cells.columnsAtAGlance() - (lastColumn - firstColumn + 1));
    }

    private boolean isOpen(int row) {
        return cells.isEmpty(firstColumn, row, lastColumn, row);
    }
}
