package dev.tickwork.physics.internal.broadphase;

import java.util.Arrays;

/**
 * Finds the boxes of a {@link BoxIndex} near a place. Each box is in one cell only: the one under its top-left corner,
 * on the finest level whose cells are at least its size. Cells are hashed, so there are no bounds.
 */
final class LooseGrid {
    // Cells are 8 px on level 0, and four times wider on each next.
    private static final int LEVELS = 12;
    private static final int NONE = -1;
    private static final int WALKS = 16;
    private static final int FEW_CELLS = 16;
    // Added to coordinates so that a shift rounds them down, and cell numbers are never negative.
    private static final int OFFSET = 1 << 26;

    private final BoxIndex boxes;
    private final int[] population = new int[LEVELS];
    // The largest box that has been on each level, which is how far back a search must look.
    private final float[] widest = new float[LEVELS];
    private final float[] tallest = new float[LEVELS];
    // A ring of the lists that a search is walking: the next box of each, and the cell that it was started for.
    private final int[] walkAt = new int[WALKS];
    private final long[] walkCell = new long[WALKS];
    private int usedLevels;
    private int[] heads = {};
    private int[] next = {};
    private int[] previous = {};
    private long[] cellOf = {};

    LooseGrid(BoxIndex boxes) {
        this.boxes = boxes;
    }

    void reserve(int ids) {
        heads = new int[Integer.highestOneBit(ids) * 4];
        next = new int[ids];
        previous = new int[ids];
        cellOf = new long[ids];
    }

    void build() {
        Arrays.fill(heads, NONE);
        Arrays.fill(population, 0);
        Arrays.fill(widest, 0);
        Arrays.fill(tallest, 0);
        usedLevels = 0;
        for (int i = 0; i < boxes.size; i++) add(boxes.members[i]);
    }

    void add(int id) {
        link(id, locate(id));
    }

    void move(int id) {
        long cell = locate(id);
        if (cell == cellOf[id]) return;
        remove(id);
        link(id, cell);
    }

    void remove(int id) {
        if (previous[id] == NONE) heads[bucket(cellOf[id])] = next[id];
        else next[previous[id]] = next[id];
        if (next[id] != NONE) previous[next[id]] = previous[id];
        int level = (int) (cellOf[id] >>> 56);
        if (--population[level] == 0) usedLevels &= ~(1 << level);
    }

    /** Fills the broad phase's results and returns their number, or -1 if looking at every box would be quicker. */
    int search(float minX, float minY, float maxX, float maxY) {
        int count = 0;
        int walks = 0;
        long budget = boxes.size + 16L;
        for (int levels = usedLevels; levels != 0; levels &= levels - 1) {
            int level = Integer.numberOfTrailingZeros(levels);
            int firstColumn = cellNumber(minX - widest[level], level);
            int lastColumn = cellNumber(maxX, level);
            int firstRow = cellNumber(minY - tallest[level], level);
            int lastRow = cellNumber(maxY, level);
            budget -= (lastColumn - firstColumn + 1L) * (lastRow - firstRow + 1L);
            if (budget < 0) return -1;
            for (int row = firstRow; row <= lastRow; row++) {
                for (int column = firstColumn; column <= lastColumn; column++) {
                    long cell = cell(level, column, row);
                    int head = heads[bucket(cell)];
                    walkAt[walks] = head;
                    walkCell[walks] = cell;
                    walks += ~head >>> 31;
                    if (walks == WALKS) {
                        count = walk(walks, count, minX, minY, maxX, maxY);
                        walks = 0;
                    }
                }
            }
        }
        return walk(walks, count, minX, minY, maxX, maxY);
    }

    /**
     * Adds the overlapping boxes of the ring's lists to those found, and returns the new count. Whether a list goes on
     * and whether a box overlaps are coin tosses, so neither is a branch, and the lists take turns to share the waits
     * for memory.
     */
    private int walk(int walks, int foundSoFar, float minX, float minY, float maxX, float maxY) {
        int[] found = boxes.found;
        int count = foundSoFar;
        for (int turn = 0, end = walks; turn != end; turn++) {
            int id = walkAt[turn & (WALKS - 1)];
            long cell = walkCell[turn & (WALKS - 1)];
            walkAt[end & (WALKS - 1)] = next[id];
            walkCell[end & (WALKS - 1)] = cell;
            end += ~next[id] >>> 31;
            int overlaps = boxes.overlap(id, minX, minY, maxX, maxY);
            int inCell = (int) (((cellOf[id] ^ cell) - 1) >> 32);
            found[count] = id;
            count += (overlaps & inCell) >>> 31;
        }
        return count;
    }

    /** Returns true only if no box but {@code self} overlaps this one. It gives up on a box that spans many cells. */
    boolean isAlone(int self, float minX, float minY, float maxX, float maxY) {
        for (int levels = usedLevels; levels != 0; levels &= levels - 1) {
            int level = Integer.numberOfTrailingZeros(levels);
            int firstColumn = cellNumber(minX - widest[level], level);
            int lastColumn = cellNumber(maxX, level);
            int firstRow = cellNumber(minY - tallest[level], level);
            int lastRow = cellNumber(maxY, level);
            if (((lastColumn - firstColumn) | (lastRow - firstRow)) >= FEW_CELLS) return false;
            // Four lists are walked abreast. At an odd edge one is walked twice, which costs less than a branch.
            int row = firstRow;
            do {
                int column = firstColumn;
                do {
                    int rowBelow = Math.min(row + 1, lastRow);
                    int columnBeside = Math.min(column + 1, lastColumn);
                    int a = heads[bucket(cell(level, column, row))];
                    int b = heads[bucket(cell(level, columnBeside, row))];
                    int c = heads[bucket(cell(level, column, rowBelow))];
                    int d = heads[bucket(cell(level, columnBeside, rowBelow))];
                    if (anyIntrudes(a, b, c, d, self, minX, minY, maxX, maxY)) return false;
                    column += 2;
                } while (column <= lastColumn);
                row += 2;
            } while (row <= lastRow);
        }
        return true;
    }

    private boolean anyIntrudes(int a, int b, int c, int d, int self, float minX, float minY, float maxX, float maxY) {
        int any = 0;
        while ((a & b & c & d) >= 0) {
            any |= intrudes(a, self, minX, minY, maxX, maxY)
                    | intrudes(b, self, minX, minY, maxX, maxY)
                    | intrudes(c, self, minX, minY, maxX, maxY)
                    | intrudes(d, self, minX, minY, maxX, maxY);
            a = after(a);
            b = after(b);
            c = after(c);
            d = after(d);
        }
        return any < 0;
    }

    /** Returns a negative number if {@code id} is a box, is not {@code self}, and overlaps. */
    private int intrudes(int id, int self, float minX, float minY, float maxX, float maxY) {
        return boxes.overlap(id & ~(id >> 31), minX, minY, maxX, maxY) & -(id ^ self) & ~id;
    }

    private int after(int id) {
        return next[id & ~(id >> 31)] | id >> 31;
    }

    private long locate(int id) {
        float[] bounds = boxes.bounds;
        float width = bounds[id * 4 + 2] - bounds[id * 4];
        float height = bounds[id * 4 + 3] - bounds[id * 4 + 1];
        int level = 0;
        // Level 0 is for specks alone: at its full size it would only give ordinary sprites a second level to search.
        for (float limit = 4; (width > limit || height > limit) && level < LEVELS - 1; limit = 8 << (2 * level)) {
            level++;
        }
        // The extra pixel covers the rounding of these floats.
        if (width + 1 > widest[level]) widest[level] = width + 1;
        if (height + 1 > tallest[level]) tallest[level] = height + 1;
        return cell(level, cellNumber(bounds[id * 4], level), cellNumber(bounds[id * 4 + 1], level));
    }

    private void link(int id, long cell) {
        int bucket = bucket(cell);
        cellOf[id] = cell;
        previous[id] = NONE;
        next[id] = heads[bucket];
        if (next[id] != NONE) previous[next[id]] = id;
        heads[bucket] = id;
        int level = (int) (cell >>> 56);
        population[level]++;
        usedLevels |= 1 << level;
    }

    // Truncating toward zero only makes one cell a pixel wider.
    private static int cellNumber(float coordinate, int level) {
        return (Math.max(-OFFSET, Math.min((int) coordinate, OFFSET)) + OFFSET) >> (3 + 2 * level);
    }

    private static long cell(int level, int column, int row) {
        return (long) level << 56 | (long) row << 28 | column;
    }

    // Cells of one row get neighbouring buckets, which share a cache line.
    private int bucket(long cell) {
        return ((int) (((cell >>> 28) * 0x9E3779B97F4A7C15L) >>> 36) + (int) cell) & (heads.length - 1);
    }
}
