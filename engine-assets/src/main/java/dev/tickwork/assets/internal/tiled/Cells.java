package dev.tickwork.assets.internal.tiled;

import dev.tickwork.assets.internal.json.Json;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The gids of a tile layer, flip bits included. A fixed layer is one array. An infinite one is a hash table of the
 * 16 x 16 blocks that hold tiles, so distance costs nothing.
 */
public final class Cells {
    /** The most cells in all of a map's layers: 128 MB of gids. */
    public static final int MAX_CELLS = 1 << 25;

    /** How far a cell may lie from the origin, in columns or rows. */
    public static final int MAX_COORDINATE = 1_000_000;

    public static final Cells NONE = new Cells(Area.NONE, new int[0], new TreeMap<>());

    static final String TOO_MANY = "the map's layers hold more than the limit of " + MAX_CELLS + " cells";

    private static final int BLOCK = 16;

    private final Area area;
    private final int @Nullable [] dense;
    private final long[] keysInOrder;
    private final long[] slotKeys;
    private final int[][] slots;

    /** Hears of a cell that holds a tile. */
    public interface Visitor {
        void visit(int column, int row, int gid);
    }

    /** Counts the cells of one map against {@link #MAX_CELLS}, before they are allocated. */
    public static final class Budget {
        private long spent;

        void spend(Json where, long cells) {
            spent += cells;
            if (spent > MAX_CELLS) throw where.error(TOO_MANY);
        }
    }

    private Cells(Area area, int @Nullable [] dense, SortedMap<Long, int[]> blocks) {
        this.area = area;
        this.dense = dense;
        keysInOrder = blocks.keySet().stream().mapToLong(Long::longValue).toArray();
        slots = new int[4 * Integer.highestOneBit(blocks.size() + 1)][];
        slotKeys = new long[slots.length];
        for (Map.Entry<Long, int[]> block : blocks.entrySet()) {
            int slot = slotOf(block.getKey());
            slotKeys[slot] = block.getKey();
            slots[slot] = block.getValue();
        }
    }

    /** Reads a tile layer, which has the size of {@code map} unless it gives its own. */
    public static Cells read(Json layer, Area map, boolean infinite, Budget budget) {
        if (layer.has("chunks")) return chunks(layer, budget);
        Json data = layer.get("data");
        boolean blank = data.isMissing() || (data.isText() && data.text().isBlank());
        if (infinite && (blank || (data.isArray() && data.elements().isEmpty()))) return NONE;
        Area area = areaOf(layer, map, budget);
        return new Cells(area, GidData.decode(layer, data, area.width(), area.height()), new TreeMap<>());
    }

    private static Cells chunks(Json layer, Budget budget) {
        TreeMap<Long, int[]> blocks = new TreeMap<>();
        Area used = Area.NONE;
        for (Json chunk : layer.get("chunks").elements()) {
            Area area = areaOf(chunk, new Area(0, 0, BLOCK, BLOCK), budget);
            int[] gids = GidData.decode(layer, chunk.get("data"), area.width(), area.height());
            long prepaid = gids.length;
            long lastKey = 0;
            int[] block = null;
            for (int i = 0; i < gids.length; i++) {
                if (gids[i] == 0) continue;
                int column = area.left() + i % area.width();
                int row = area.top() + i / area.width();
                long key = keyOf(column, row);
                if (block == null || key != lastKey) block = blocks.get(key);
                if (block == null) {
                    // Tiny scattered chunks each take a whole block.
                    budget.spend(chunk, Math.max(0, BLOCK * BLOCK - prepaid));
                    prepaid = Math.max(0, prepaid - BLOCK * BLOCK);
                    block = new int[BLOCK * BLOCK];
                    blocks.put(key, block);
                    int left = column & -BLOCK;
                    int top = row & -BLOCK;
                    used = used.union(new Area(left, top, left + BLOCK, top + BLOCK));
                }
                lastKey = key;
                block[indexOf(column, row)] = gids[i];
            }
        }
        return new Cells(used, null, blocks);
    }

    private static Area areaOf(Json part, Area fallback, Budget budget) {
        int left = part.get("x").integer(-MAX_COORDINATE, MAX_COORDINATE, 0);
        int top = part.get("y").integer(-MAX_COORDINATE, MAX_COORDINATE, 0);
        int width = part.get("width").integer(0, MAX_COORDINATE - Math.max(0, left), fallback.width());
        int height = part.get("height").integer(0, MAX_COORDINATE - Math.max(0, top), fallback.height());
        budget.spend(part, (long) width * height);
        return new Area(left, top, left + width, top + height);
    }

    /** Returns the cells outside which there is no tile. */
    public Area area() {
        return area;
    }

    /** Returns a cell's gid, which is 0 where there is no tile. */
    public int get(int column, int row) {
        if (!area.contains(column, row)) return 0;
        if (dense != null) return dense[(row - area.top()) * area.width() + column - area.left()];
        int[] block = slots[slotOf(keyOf(column, row))];
        return block == null ? 0 : block[indexOf(column, row)];
    }

    /** Visits the cells that hold tiles, row by row. */
    public void forEach(Visitor visitor) {
        if (dense != null) {
            for (int row = area.top(), i = 0; row < area.bottom(); row++) {
                for (int column = area.left(); column < area.right(); column++, i++) {
                    if (dense[i] != 0) visitor.visit(column, row, dense[i]);
                }
            }
        }
        for (int first = 0, end = 0; first < keysInOrder.length; first = end) {
            long band = keysInOrder[first] >> 32;
            while (end < keysInOrder.length && keysInOrder[end] >> 32 == band) end++;
            for (int row = (int) band * BLOCK; row < ((int) band + 1) * BLOCK; row++) {
                for (int i = first; i < end; i++) visitRow(keysInOrder[i], row, visitor);
            }
        }
    }

    private void visitRow(long key, int row, Visitor visitor) {
        int[] block = slots[slotOf(key)];
        int left = ((int) key - MAX_COORDINATE) * BLOCK;
        for (int column = left; column < left + BLOCK; column++) {
            int gid = block[indexOf(column, row)];
            if (gid != 0) visitor.visit(column, row, gid);
        }
    }

    /** Keys sort by row, then column. */
    private static long keyOf(int column, int row) {
        return (long) (row >> 4) << 32 | ((column >> 4) + MAX_COORDINATE);
    }

    private static int indexOf(int column, int row) {
        return (row & (BLOCK - 1)) * BLOCK + (column & (BLOCK - 1));
    }

    private int slotOf(long key) {
        int slot = (int) ((key * 0x9E37_79B9_7F4A_7C15L) >>> 40) & (slots.length - 1);
        while (slots[slot] != null && slotKeys[slot] != key) slot = (slot + 1) & (slots.length - 1);
        return slot;
    }
}
