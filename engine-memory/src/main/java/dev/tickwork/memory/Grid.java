package dev.tickwork.memory;

/**
 * An int for each cell of a world that may be very large. Cells start blank. Blank stretches take no memory and no room
 * in a save, and stretches that did not change take no time in a snapshot, a rollback or a check.
 *
 * <pre>{@code
 * Grid ore = new Grid(100_000, 100_000);
 * ore.fill(500, 500, 40, 40, 9);
 * if (ore.get(x, y) > 0) ore.add(x, y, -1);
 * }</pre>
 *
 * Reading outside the grid gives the blank value, and writing there throws.
 */
public final class Grid implements Revised {
    /** The largest width or height. */
    public static final int MAX_SIDE = 1 << 20;

    private int width;
    private int height;
    private int blank;
    private final GridChunks chunks = new GridChunks();
    private long revision;

    /** Creates a grid of zeros. */
    public Grid(int width, int height) {
        this(width, height, 0);
    }

    /** Creates a grid in which every cell holds {@code blank}. */
    public Grid(int width, int height, int blank) {
        checkSize(width, height);
        this.width = width;
        this.height = height;
        this.blank = blank;
    }

    private Grid() {}

    /** Takes the cells that {@link #forEach} finds. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int x, int y, int value);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the value of a cell that was never set. */
    public int blank() {
        return blank;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    public int get(int x, int y) {
        GridChunk chunk = contains(x, y) ? chunks.find(GridChunk.keyOf(x, y)) : null;
        return chunk == null ? blank : chunk.get(x, y);
    }

    public void set(int x, int y, int value) {
        if (!contains(x, y)) throw outside("The cell " + x + ", " + y);
        GridChunk chunk = chunks.find(GridChunk.keyOf(x, y));
        if (chunk == null) {
            if (value == blank) return;
            chunk = chunks.add(GridChunk.keyOf(x, y), blank);
            revision++;
        }
        chunk.set(x, y, value);
        // Grids with the same cells must be the same state, however they came by them.
        if (chunk.isBlank()) {
            chunks.remove(chunk);
            revision++;
        }
    }

    /** Adds to a cell, and returns its new value. */
    public int add(int x, int y, int amount) {
        int value = get(x, y) + amount;
        set(x, y, value);
        return value;
    }

    /** Sets every cell of a rectangle, which must lie inside the grid. */
    public void fill(int x, int y, int columns, int rows, int value) {
        if (x < 0 || y < 0 || columns < 0 || rows < 0 || columns > width - x || rows > height - y) {
            throw outside("The rectangle of " + columns + " by " + rows + " at " + x + ", " + y);
        }
        for (int row = y; row < y + rows; row++) {
            for (int column = x; column < x + columns; column++) set(column, row, value);
        }
    }

    /** Makes every cell blank. */
    public void clear() {
        chunks.clear();
        revision++;
    }

    /** Visits the cells that are not blank, in a repeatable order. The visitor may change any cell. */
    public void forEach(Visitor visitor) {
        forEach(0, 0, width, height, visitor);
    }

    /** Does the same within a rectangle, such as the part of the world that is in view. It may reach outside the grid. */
    public void forEach(int x, int y, int columns, int rows, Visitor visitor) {
        int left = Math.max(0, x);
        int top = Math.max(0, y);
        int right = (int) Math.min(width, (long) x + Math.max(0, columns));
        int bottom = (int) Math.min(height, (long) y + Math.max(0, rows));
        if (left >= right || top >= bottom) return;
        GridChunk chunk = chunks.atOrAfter(GridChunk.keyOf(left, top));
        while (chunk != null && chunk.top() < bottom) {
            int key = chunk.key();
            int chunkLeft = chunk.left();
            int chunkTop = chunk.top();
            for (int row = Math.max(top, chunkTop); row < Math.min(bottom, chunkTop + GridChunk.SIDE); row++) {
                int end = Math.min(right, chunkLeft + GridChunk.SIDE);
                for (int column = Math.max(left, chunkLeft); column < end; column++) {
                    int value = get(column, row);
                    if (value != blank) visitor.visit(column, row, value);
                }
            }
            int next = chunkLeft >= right
                    ? GridChunk.keyOf(left, chunkTop + GridChunk.SIDE)
                    : Math.max(key + 1, GridChunk.keyOf(left, chunkTop));
            chunk = chunks.atOrAfter(next);
        }
    }

    private IndexOutOfBoundsException outside(String what) {
        return new IndexOutOfBoundsException(what + " is outside this grid of " + width + " by " + height);
    }

    private static void checkSize(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "A grid's width and height must be from 1 to " + MAX_SIDE + ", not " + width + " and " + height);
        }
    }

    @Override
    public long stateRevision() {
        return revision;
    }

    @Override
    public void writeState(StateWriter out) {
        out.writeInt("width", width);
        out.writeInt("height", height);
        out.writeInt("blank", blank);
        chunks.write(out);
    }

    @Override
    public void readState(StateReader in, int version) {
        revision++;
        width = in.readInt();
        height = in.readInt();
        blank = in.readInt();
        checkSize(width, height);
        chunks.read(in, this);
    }
}
