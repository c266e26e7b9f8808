package dev.tickwork.physics.internal.geometry;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import dev.tickwork.physics.World;
import dev.tickwork.physics.internal.Require;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The cells of a {@link TileGrid}, packed into as few bits as their shapes need. */
public final class TileCells {
    private int columns;
    private int rows;
    private float cellWidth;
    private float cellHeight;
    public double columnsPerPixel;
    public double rowsPerPixel;
    // A cell holds 0 when empty, or else 1 + the index of its shape, in (1 << bitsLog) bits. Rows follow unpadded.
    // One spare word at the end lets any span be read from two.
    private long[] words = {};
    private int bitsLog;
    private TileShape[] shapes = new TileShape[16];
    private int shapeCount;

    /** Gives a new grid its size, with every cell empty. */
    public void allocate(int columns, int rows, float cellWidth, float cellHeight) {
        resize(columns, rows, cellWidth, cellHeight);
        words = new long[wordCount() + 1];
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public float cellWidth() {
        return cellWidth;
    }

    public float cellHeight() {
        return cellHeight;
    }

    public boolean contains(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** Returns whether a cell that lies inside the grid is empty. */
    public boolean isEmpty(int column, int row) {
        return code(row * columns + column) == 0;
    }

    public void fill(int column, int row, int width, int height, @Nullable TileShape shape) {
        if (column < 0 || row < 0 || width < 0 || height < 0 || width > columns - column || height > rows - row) {
            throw new IndexOutOfBoundsException(width + "x" + height + " cells at column " + column + ", row " + row
                    + " do not fit a grid of " + columns + "x" + rows);
        }
        int code = shape == null ? 0 : codeOf(shape);
        for (int y = row; y < row + height; y++) {
            for (int x = column; x < column + width; x++) store(words, bitsLog, y * columns + x, code);
        }
    }

    public void write(StateWriter out) {
        out.writeInt("columns", columns);
        out.writeInt("rows", rows);
        out.writeFloat("cellWidth", cellWidth);
        out.writeFloat("cellHeight", cellHeight);
        out.writeInt("shapeCount", shapeCount);
        for (int i = 0; i < shapeCount; i++) TileShapeCodec.write(shapes[i], out);
        out.writeInt("wordCount", wordCount());
        out.writeLongs("cells", words, wordCount());
    }

    public void read(StateReader in) {
        resize(in.readInt(), in.readInt(), in.readFloat(), in.readFloat());
        shapeCount = in.readCount();
        if (shapeCount > TileGrid.MAX_SHAPES)
            throw new IllegalArgumentException("a grid has " + shapeCount + " shapes");
        if (shapes.length < shapeCount) shapes = Arrays.copyOf(shapes, shapeCount);
        for (int i = 0; i < shapeCount; i++) shapes[i] = TileShapeCodec.read(in, shapes[i], 1);
        bitsLog = 0;
        while (largestCode(bitsLog) < shapeCount) bitsLog++;
        if (in.readCount() != wordCount()) throw new IllegalArgumentException("a grid's cells do not match its size");
        if (words.length <= wordCount()) words = new long[wordCount() + 1];
        in.readLongs(words, wordCount());
        if (shapeCount < largestCode(bitsLog)) requireKnownShapes();
    }

    public @Nullable TileShape shapeAt(int column, int row) {
        int code = code(row * columns + column);
        return code == 0 ? null : shapes[code - 1];
    }

    /** Returns true only if a box, measured from the grid's corner, is over no shape. */
    public boolean isClear(double left, double top, double right, double bottom) {
        int firstColumn = Math.max((int) (left * columnsPerPixel), 0);
        int lastColumn = Math.min((int) (right * columnsPerPixel), columns - 1);
        int firstRow = Math.max((int) (top * rowsPerPixel), 0);
        int lastRow = Math.min((int) (bottom * rowsPerPixel), rows - 1);
        return firstColumn > lastColumn || firstRow > lastRow || isEmpty(firstColumn, firstRow, lastColumn, lastRow);
    }

    /** Returns whether every cell is empty in a range that lies inside the grid, ends included. */
    public boolean isEmpty(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        int span = (lastColumn - firstColumn + 1) << bitsLog;
        if (span >= Long.SIZE) return false; // Too wide to tell at a glance: the caller looks at each cell.
        return Long.numberOfTrailingZeros(anyFrom(firstColumn, firstRow, lastRow)) >= span;
    }

    /** Returns the most columns that {@link #isEmpty(int, int, int, int)} can find empty. */
    int columnsAtAGlance() {
        return (Long.SIZE - 1) >> bitsLog;
    }

    /** Counts the columns just left of one that are empty in all these rows, up to a number that fits a glance. */
    int emptyColumnsBefore(int column, int firstRow, int lastRow, int most) {
        int count = Math.min(most, column);
        long any = anyFrom(column - count, firstRow, lastRow) << -(count << bitsLog);
        return Math.min(Long.numberOfLeadingZeros(any) >> bitsLog, count);
    }

    /** Is {@link #emptyColumnsBefore} for the columns just right of one. */
    int emptyColumnsAfter(int column, int firstRow, int lastRow, int most) {
        long any = anyFrom(column, firstRow, lastRow) >>> (1 << bitsLog);
        return Math.min(Long.numberOfTrailingZeros(any) >> bitsLog, Math.min(most, columns - 1 - column));
    }

    /** Returns the first column from one to another of a row whose cell has a shape, or else a column past them. */
    public int nextFilled(int firstColumn, int lastColumn, int row) {
        int start = row * columns;
        int end = (start + lastColumn + 1) << bitsLog;
        for (int bit = (start + firstColumn) << bitsLog; bit < end; bit = (bit | 63) + 1) {
            long rest = words[bit >>> 6] >>> bit;
            if (rest != 0) return ((bit + Long.numberOfTrailingZeros(rest)) >>> bitsLog) - start;
        }
        return lastColumn + 1;
    }

    /** Returns the 64 bits that start at a column, with these rows laid over each other. */
    private long anyFrom(int column, int firstRow, int lastRow) {
        int bit = (firstRow * columns + column) << bitsLog;
        int stride = columns << bitsLog;
        int more = lastRow - firstRow;
        // Most bodies cover three rows at most. Reading one twice is cheaper than a loop that the CPU cannot predict.
        long any = bitsFrom(bit) | bitsFrom(bit + (more >> 1) * stride) | bitsFrom(bit + more * stride);
        for (int row = 1; more > 2 && row < more; row++) any |= bitsFrom(bit + row * stride);
        return any;
    }

    /** Returns the 64 bits that start at this one. */
    private long bitsFrom(int bit) {
        return words[(bit >>> 6) + 1] << 1 << ~bit | words[bit >>> 6] >>> bit;
    }

    private int code(int cell) {
        int bit = cell << bitsLog;
        return (int) (words[bit >>> 6] >>> bit) & largestCode(bitsLog);
    }

    private int codeOf(TileShape shape) {
        for (int i = 0; i < shapeCount; i++) {
            if (shapes[i].equals(shape)) return i + 1;
        }
        if (shapeCount == TileGrid.MAX_SHAPES) {
            throw new IllegalArgumentException("A grid holds at most " + TileGrid.MAX_SHAPES + " different shapes");
        }
        if (shapeCount == largestCode(bitsLog)) {
            long[] wider = new long[wordCount() * 2 + 1];
            for (int cell = 0; cell < columns * rows; cell++) store(wider, bitsLog + 1, cell, code(cell));
            words = wider;
            bitsLog++;
        }
        if (shapeCount == shapes.length) shapes = Arrays.copyOf(shapes, shapeCount * 2);
        shapes[shapeCount++] = shape;
        return shapeCount;
    }

    private static void store(long[] words, int bitsLog, int cell, int code) {
        int bit = cell << bitsLog;
        words[bit >>> 6] = (words[bit >>> 6] & ~((long) largestCode(bitsLog) << bit)) | ((long) code << bit);
    }

    private static int largestCode(int bitsLog) {
        return (1 << (1 << bitsLog)) - 1;
    }

    private int wordCount() {
        return (((columns * rows) << bitsLog) + 63) >>> 6;
    }

    private void resize(int columns, int rows, float cellWidth, float cellHeight) {
        if (columns < 1 || rows < 1 || (long) columns * rows > TileGrid.MAX_CELLS) {
            throw new IllegalArgumentException("A grid of " + columns + "x" + rows
                    + " cells is refused; it must have from 1 to " + TileGrid.MAX_CELLS);
        }
        this.columns = columns;
        this.rows = rows;
        this.cellWidth = Require.within("cell width", cellWidth, 1, World.MAX_SIZE / columns);
        this.cellHeight = Require.within("cell height", cellHeight, 1, World.MAX_SIZE / rows);
        columnsPerPixel = 1.0 / cellWidth;
        rowsPerPixel = 1.0 / cellHeight;
    }

    // A whole word at a time: adding (largest - shapeCount) to a code carries out of its field only if it is too big.
    private void requireKnownShapes() {
        int bits = 1 << bitsLog;
        long lowBits = Long.divideUnsigned(-1, (1L << (2 * bits)) - 1);
        long fields = lowBits * largestCode(bitsLog);
        long headroom = lowBits * (largestCode(bitsLog) - shapeCount);
        long sums = 0;
        for (int i = wordCount() - 1; i >= 0; i--) {
            sums |= ((words[i] & fields) + headroom) | (((words[i] >>> bits) & fields) + headroom);
        }
        if ((sums & ~fields) != 0) throw new IllegalArgumentException("a grid's cell names a shape that it lacks");
    }
}
