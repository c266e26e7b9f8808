package dev.tickwork.physics;

import dev.tickwork.math.Outlined;
import dev.tickwork.memory.Revised;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.internal.DebugTrace;
import dev.tickwork.physics.internal.geometry.TileCells;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of cells, each empty or holding a {@link TileShape}. {@link Body#tiles} makes it solid. Nothing snags
 * where cells meet, and cells can change during play.
 *
 * <p>A grid with one shape takes one bit a cell; with up to 3 shapes two bits, 15 four, 255 eight, and then sixteen.
 */
public final class TileGrid implements Terrain, Revised, Outlined {
    /** The most cells in a grid. */
    public static final int MAX_CELLS = 1 << 26;

    /** The most different shapes in a grid. */
    public static final int MAX_SHAPES = 4095;

    final TileCells cells = new TileCells();

    @Nullable
    Body body;

    private long revision;

    private TileGrid() {}

    /** Makes an empty grid of square cells. */
    public TileGrid(int columns, int rows, float cellSize) {
        this(columns, rows, cellSize, cellSize);
    }

    /** Makes an empty grid. Cells are at least 1 px each way. */
    public TileGrid(int columns, int rows, float cellWidth, float cellHeight) {
        cells.allocate(columns, rows, cellWidth, cellHeight);
    }

    @Override
    public int columns() {
        return cells.columns();
    }

    @Override
    public int rows() {
        return cells.rows();
    }

    public float cellWidth() {
        return cells.cellWidth();
    }

    public float cellHeight() {
        return cells.cellHeight();
    }

    /** Returns the column at a world x, which may be outside the grid. A grid with no body lies at the origin. */
    public int columnAt(float x) {
        return (int) Math.floor((x - (body == null ? 0 : body.x)) / cellWidth());
    }

    /** Returns the row at a world y, which may be outside the grid. */
    public int rowAt(float y) {
        return (int) Math.floor((y - (body == null ? 0 : body.y)) / cellHeight());
    }

    /** Returns the world x of a column's left side. */
    public float cellX(int column) {
        return (float) ((body == null ? 0 : body.x) + column * (double) cellWidth());
    }

    /** Returns the world y of a row's top. */
    public float cellY(int row) {
        return (float) ((body == null ? 0 : body.y) + row * (double) cellHeight());
    }

    public boolean contains(int column, int row) {
        return cells.contains(column, row);
    }

    /** Returns a cell's shape, or null if it is empty or outside the grid. */
    public @Nullable TileShape get(int column, int row) {
        return contains(column, row) ? cells.shapeAt(column, row) : null;
    }

    /** Returns whether a cell is inside the grid and empty. */
    @Override
    public boolean isOpen(int column, int row) {
        return contains(column, row) && cells.isEmpty(column, row);
    }

    /** Gives a cell a shape, or empties it with null. */
    public TileGrid set(int column, int row, @Nullable TileShape shape) {
        return fill(column, row, 1, 1, shape);
    }

    /** Sets every cell of a rectangle that is {@code width} columns by {@code height} rows. */
    public TileGrid fill(int column, int row, int width, int height, @Nullable TileShape shape) {
        cells.fill(column, row, width, height, shape);
        revision++;
        if (body != null) body.changed();
        return this;
    }

    /** Traces the surfaces of its walls, for lights and the debug overlay. */
    @Override
    public void outline(Pen pen) {
        DebugTrace.tiles(this, body == null ? Role.FIXED : DebugTrace.roleOf(body), pen);
    }

    /** Called by the debug overlay. A world traces the grids of its bodies. */
    @Override
    public boolean isPartOfAnother() {
        return body != null && body.world != null;
    }

    void attach(Body shaped) {
        body = shaped;
        revision++;
    }

    /** Called by the engine. */
    @Override
    public long stateRevision() {
        return revision;
    }

    /** Called by the engine. Shapes are written as numbers, so it does not matter which objects held them. */
    @Override
    public void writeState(StateWriter out) {
        out.writeObject("body", body);
        cells.write(out);
    }

    /** Called by the engine. */
    @Override
    public void readState(StateReader in, int version) {
        body = in.readNullable(Body.class);
        cells.read(in);
        revision++;
    }
}
