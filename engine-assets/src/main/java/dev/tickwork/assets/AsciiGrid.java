package dev.tickwork.assets;

import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.core.Animation;
import dev.tickwork.core.Camera;
import dev.tickwork.core.Canvas;
import dev.tickwork.memory.Restorable;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.TileGrid;

/**
 * The cells of an {@link AsciiMap} in play, with their solids. It is game state, and its cells can change. Its top-left
 * corner is the world's origin. A character is an {@code int} here, so that any of Unicode's will do.
 *
 * <pre>{@code
 * AsciiGrid grid = LEVEL.load(LEGEND);
 * world.add(grid.solids());
 * grid.spawn('E', (column, row) -> enemies.acquire().place(grid.cellX(column), grid.cellY(row)));
 * if (grid.get(column, row) == '.') grid.set(column, row, ' ');
 * grid.draw(canvas, LEGEND);
 * }</pre>
 */
public final class AsciiGrid implements Restorable {
    /** Hears of a cell. */
    @FunctionalInterface
    public interface CellVisitor {
        void visit(int column, int row);
    }

    /** The most cells by which a picture may stick out above and to the right of its own without being culled early. */
    private static final int OVERHANG = 3;

    private final AsciiMap map;

    /** Row by row, as indexes into {@link #symbols}. */
    private final byte[] cells;

    /** The legend's characters, and in the same order, as one row, their shapes. Its art stays out of the state. */
    private final int[] symbols;

    private final TileGrid shapes;
    private final TileGrid grid;
    private final Body solids;

    AsciiGrid(AsciiMap map, Legend legend, int columns, byte[] cells) {
        this.map = map;
        this.cells = cells;
        symbols = legend.entries.stream().mapToInt(Legend.Entry::symbol).toArray();
        shapes = new TileGrid(symbols.length, 1, 1);
        for (int i = 0; i < symbols.length; i++)
            shapes.set(i, 0, legend.entries.get(i).shape());
        grid = new TileGrid(columns, cells.length / columns, (float) legend.cellSize);
        for (int i = 0; i < cells.length; i++) grid.set(i % columns, i / columns, shapes.get(cells[i] & 0xFF, 0));
        solids = Body.tiles(0, 0, grid).setOwner(this);
    }

    /** Returns the file that it came from. */
    public AsciiMap map() {
        return map;
    }

    public int columns() {
        return grid.columns();
    }

    public int rows() {
        return grid.rows();
    }

    public float cellSize() {
        return grid.cellWidth();
    }

    /** Returns the width in pixels. */
    public float width() {
        return columns() * cellSize();
    }

    /** Returns the height in pixels. */
    public float height() {
        return rows() * cellSize();
    }

    public int columnAt(float x) {
        return grid.columnAt(x);
    }

    public int rowAt(float y) {
        return grid.rowAt(y);
    }

    /** Returns the world x of a column's left side. */
    public float cellX(int column) {
        return grid.cellX(column);
    }

    /** Returns the world y of a row's top. */
    public float cellY(int row) {
        return grid.cellY(row);
    }

    /** Returns the character in a cell, or a space outside the map. */
    public int get(int column, int row) {
        return grid.contains(column, row) ? symbols[cells[row * columns() + column] & 0xFF] : ' ';
    }

    /** Puts one of the legend's characters in a cell. The solids follow. */
    public void set(int column, int row, int symbol) {
        int index = indexOf(symbol);
        grid.set(column, row, shapes.get(index, 0));
        cells[row * columns() + column] = (byte) index;
    }

    /** Returns how many cells hold a character. It looks at every cell. */
    public int count(int symbol) {
        byte index = (byte) indexOf(symbol);
        int count = 0;
        for (byte cell : cells) count += cell == index ? 1 : 0;
        return count;
    }

    /** Turns each cell that holds a character into a space and calls {@code spawner}, row by row. Returns how many. */
    public int spawn(int symbol, CellVisitor spawner) {
        byte index = (byte) indexOf(symbol);
        int count = 0;
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] != index) continue;
            set(i % columns(), i / columns(), ' ');
            spawner.visit(i % columns(), i / columns());
            count++;
        }
        return count;
    }

    /** Returns the static body of the solid cells, to add to a physics world. It is the same body every time. */
    public Body solids() {
        return solids;
    }

    /** Returns the body's grid, for grid movement and path finding. Change cells through {@link #set}. */
    public TileGrid tileGrid() {
        return grid;
    }

    /** Draws the floor and the pictures that {@code legend} gives, as far as the camera sees them. */
    public void draw(Canvas canvas, Legend legend) {
        Camera camera = canvas.camera();
        float size = cellSize();
        int firstColumn = Math.max(0, Lattice.floor((camera.left() - cellX(0)) / size) - OVERHANG);
        int lastColumn = Math.min(columns() - 1, Lattice.floor((camera.left() + camera.width() - cellX(0)) / size));
        int firstRow = Math.max(0, Lattice.floor((camera.top() - cellY(0)) / size));
        int lastRow =
                Math.min(rows() - 1, Lattice.floor((camera.top() + camera.height() - cellY(0)) / size) + OVERHANG);
        for (int row = firstRow; legend.floor != null && row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                canvas.sprite(legend.floor, cellX(column), cellY(row));
            }
        }
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int index = legend.indexOf(get(column, row));
                Animation look = index < 0 ? null : legend.entries.get(index).look();
                if (look != null)
                    canvas.sprite(look.at(canvas.tick()), cellX(column), cellY(row + 1))
                            .anchor(0, 1);
            }
        }
    }

    private int indexOf(int symbol) {
        for (int i = 0; i < symbols.length; i++) {
            if (symbols[i] == symbol) return i;
        }
        throw new IllegalArgumentException("'" + Character.toString(symbol) + "' is not in the legend of " + map);
    }

    /** Called by the engine, to refuse a damaged save. */
    @Override
    public void afterRestore() {
        int highest = 0;
        for (byte cell : cells) highest = Math.max(highest, cell & 0xFF);
        if (cells.length != columns() * rows() || highest >= symbols.length) {
            throw new IllegalArgumentException("the cells of " + map + " do not match its size or its legend");
        }
    }

    /** Returns the cells as lines of text. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows(); row++) {
            for (int column = 0; column < columns(); column++) text.appendCodePoint(get(column, row));
            text.append('\n');
        }
        return text.toString();
    }
}
