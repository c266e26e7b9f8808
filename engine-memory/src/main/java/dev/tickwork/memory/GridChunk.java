package dev.tickwork.memory;

import dev.tickwork.memory.internal.Described;
import org.jspecify.annotations.Nullable;

/** A square of a {@link Grid}. Its cells are kept as their bits' difference from the blank value, so that blank is 0. */
final class GridChunk implements Revised, Described {
    private static final int SHIFT = 5;
    static final int SIDE = 1 << SHIFT;

    /** How many bits of a key say the column. */
    private static final int COLUMN_BITS = 15;

    private final int[] cells = new int[SIDE * SIDE];
    private int filled;
    private long revision;

    // Its grid's to say, and stored there.
    private @Nullable GridChunks owner;
    private int key;
    private int blank;

    /** Returns the key of a cell's chunk. Keys go up along each row of chunks, and then down the rows. */
    static int keyOf(int x, int y) {
        return (y >> SHIFT) << COLUMN_BITS | x >> SHIFT;
    }

    private static int indexOf(int x, int y) {
        return (y & (SIDE - 1)) << SHIFT | (x & (SIDE - 1));
    }

    /** Gives it a place. A chunk belongs to one grid for life, which a stranger's bytes might not respect. */
    void place(GridChunks owner, int key, int blank) {
        if (this.owner != null && this.owner != owner) throw new IllegalArgumentException("two grids share a chunk");
        this.owner = owner;
        this.key = key;
        this.blank = blank;
    }

    int key() {
        return key;
    }

    int left() {
        return (key & ((1 << COLUMN_BITS) - 1)) << SHIFT;
    }

    int top() {
        return key >> COLUMN_BITS << SHIFT;
    }

    boolean isBlank() {
        return filled == 0;
    }

    int get(int x, int y) {
        return cells[indexOf(x, y)] ^ blank;
    }

    void set(int x, int y, int value) {
        int index = indexOf(x, y);
        int old = cells[index];
        int bits = value ^ blank;
        if (bits == old) return;
        cells[index] = bits;
        filled += (bits == 0 ? 0 : 1) - (old == 0 ? 0 : 1);
        revision++;
    }

    @Override
    public long stateRevision() {
        return revision;
    }

    @Override
    public void writeState(StateWriter out) {
        out.writeInts("cells", cells, cells.length);
    }

    @Override
    public void readState(StateReader in, int version) {
        revision++;
        in.readInts(cells, cells.length);
        filled = 0;
        for (int cell : cells) filled += cell == 0 ? 0 : 1;
    }

    @Override
    public void describe(StateWriter out) {
        for (int y = top(); y < top() + SIDE; y++) {
            for (int x = left(); x < left() + SIDE; x++) out.writeInt("[" + x + "," + y + "]", get(x, y));
        }
    }
}
