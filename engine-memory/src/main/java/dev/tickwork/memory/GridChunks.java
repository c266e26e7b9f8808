package dev.tickwork.memory;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The chunks of a {@link Grid} that are not blank, in the order of their keys, and a table that finds them by key. */
final class GridChunks {
    private static final int MAX_SPARE = 16;

    private @Nullable GridChunk[] sorted = new GridChunk[16];
    private int[] keys = new int[16];
    private int count;

    /** Open addressing, at most half full. */
    private @Nullable GridChunk[] table = new GridChunk[32];

    /** Blank chunks, so that a mark that moves about an empty world makes no garbage. */
    private final @Nullable GridChunk[] spare = new GridChunk[MAX_SPARE];

    private int spareCount;

    @Nullable
    GridChunk find(int key) {
        return table[placeOf(key)];
    }

    private int homeOf(int key) {
        return (key * 0x9E37_79B9) >>> Integer.numberOfLeadingZeros(table.length - 1);
    }

    private int placeOf(int key) {
        for (int at = homeOf(key); ; at = (at + 1) & (table.length - 1)) {
            GridChunk chunk = table[at];
            if (chunk == null || chunk.key() == key) return at;
        }
    }

    @Nullable
    GridChunk atOrAfter(int key) {
        int index = indexOf(key);
        return index < count ? sorted[index] : null;
    }

    private int indexOf(int key) {
        int index = Arrays.binarySearch(keys, 0, count, key);
        return index < 0 ? ~index : index;
    }

    GridChunk add(int key, int blank) {
        GridChunk chunk = spareCount > 0 ? Objects.requireNonNull(spare[--spareCount]) : new GridChunk();
        chunk.place(this, key, blank);
        if (count == keys.length) {
            grow(2 * count);
            for (int i = 0; i < count; i++) table[placeOf(keys[i])] = sorted[i];
        }
        int index = indexOf(key);
        System.arraycopy(sorted, index, sorted, index + 1, count - index);
        System.arraycopy(keys, index, keys, index + 1, count++ - index);
        sorted[index] = chunk;
        keys[index] = key;
        table[placeOf(key)] = chunk;
        return chunk;
    }

    /** Leaves the table empty. */
    private void grow(int room) {
        sorted = Arrays.copyOf(sorted, room);
        keys = Arrays.copyOf(keys, room);
        table = new GridChunk[2 * room];
    }

    /** Removes a chunk that is blank. */
    void remove(GridChunk chunk) {
        int index = indexOf(chunk.key());
        System.arraycopy(sorted, index + 1, sorted, index, --count - index);
        System.arraycopy(keys, index + 1, keys, index, count - index);
        sorted[count] = null;
        int at = placeOf(chunk.key());
        table[at] = null;
        // Those that had to pass it to find a place are put in again.
        while (true) {
            at = (at + 1) & (table.length - 1);
            GridChunk later = table[at];
            if (later == null) break;
            table[at] = null;
            table[placeOf(later.key())] = later;
        }
        if (spareCount < MAX_SPARE) spare[spareCount++] = chunk;
    }

    void clear() {
        Arrays.fill(sorted, null);
        Arrays.fill(table, null);
        count = 0;
    }

    void write(StateWriter out) {
        out.writeInt("chunkCount", count);
        for (int i = 0; i < count; i++) out.writeEntry("chunks", keys[i], sorted[i]);
    }

    void read(StateReader in, Grid grid) {
        clear();
        // A rollback may bring a spare chunk back into use.
        spareCount = 0;
        int total = in.readCount();
        if (total > keys.length) grow(Integer.highestOneBit(total) << 1);
        for (int last = -1; count < total; last = keys[count++]) {
            int key = in.readInt();
            GridChunk chunk = in.readObject(GridChunk.class);
            if (find(chunk.key()) == chunk) throw invalid("holds a chunk twice");
            chunk.place(this, key, grid.blank());
            if (key <= last
                    || key != GridChunk.keyOf(chunk.left(), chunk.top())
                    || !grid.contains(chunk.left(), chunk.top())) {
                throw invalid("has a chunk out of place");
            }
            sorted[count] = chunk;
            keys[count] = key;
            table[placeOf(key)] = chunk;
        }
    }

    private static IllegalArgumentException invalid(String problem) {
        return new IllegalArgumentException("this grid " + problem);
    }
}
