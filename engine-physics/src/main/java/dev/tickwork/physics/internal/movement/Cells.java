package dev.tickwork.physics.internal.movement;

import dev.tickwork.physics.Terrain;

/** Steps between the cells of a terrain, which are numbered row by row. */
public final class Cells {
    public static final int NONE = -1;
    static final int MAX_COUNT = 1 << 22;

    private Cells() {}

    public static int count(int columns, int rows) {
        if (columns < 1 || rows < 1 || (long) columns * rows > MAX_COUNT) {
            throw new IllegalArgumentException(
                    "A terrain of " + columns + "x" + rows + " cells is refused; paths need from 1 to " + MAX_COUNT);
        }
        return columns * rows;
    }

    /** Returns the number of a cell that may lie just past an edge, or NONE if that leads nowhere. */
    public static int at(int column, int row, int columns, int rows, boolean wraps) {
        if (column >= 0 && column < columns && row >= 0 && row < rows) return row * columns + column;
        return wraps ? Math.floorMod(row, rows) * columns + Math.floorMod(column, columns) : NONE;
    }

    /** Is {@link #at} for open cells only. */
    public static int open(Terrain terrain, int column, int row) {
        int columns = terrain.columns();
        int cell = at(column, row, columns, terrain.rows(), terrain.wraps());
        return cell != NONE && terrain.isOpen(cell % columns, cell / columns) ? cell : NONE;
    }

    public static int cost(Terrain terrain, int cell) {
        int column = cell % terrain.columns();
        int row = cell / terrain.columns();
        int cost = terrain.cost(column, row);
        if (cost < 1 || cost > Terrain.MAX_COST) {
            throw new IllegalArgumentException("The cell at column " + column + ", row " + row + " costs " + cost
                    + "; it must cost from 1 to " + Terrain.MAX_COST);
        }
        return cost;
    }
}
