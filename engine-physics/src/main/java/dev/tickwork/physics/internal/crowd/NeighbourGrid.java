package dev.tickwork.physics.internal.crowd;

import java.util.Arrays;

/**
 * Answers a crowd's queries from lists of members by the cell of their centre. The grid wraps round, so it has no
 * bounds. It is built by the first query after a step, and results never depend on the order of its lists.
 */
public final class NeighbourGrid {
    private static final int NONE = -1;
    private static final float CELL = 16;

    private final Members members;
    private boolean isBuilt;
    private int sideBits;
    private int[] heads = {};
    private int[] next = {};
    private int[] previous = {};
    private float largestRadius;

    // The slots that the last search found, as bits, and the first word that may have one.
    private long[] marks = {};
    private int firstMarkedWord;

    public NeighbourGrid(Members members) {
        this.members = members;
    }

    public void forget() {
        isBuilt = false;
    }

    public void added(int slot) {
        if (slot >= next.length) forget();
        if (isBuilt) link(slot);
    }

    public void resized(float radius) {
        largestRadius = Math.max(largestRadius, radius);
    }

    public void removed(int slot) {
        if (!isBuilt) return;
        if (previous[slot] == NONE) heads[cellOf(slot)] = next[slot];
        else next[previous[slot]] = next[slot];
        if (next[slot] != NONE) previous[next[slot]] = previous[slot];
    }

    /** Marks the members that overlap a box grown by {@code rounding}, and returns how many. Take them all afterwards. */
    public int mark(float left, float top, float right, float bottom, float rounding, int layers) {
        build();
        firstMarkedWord = Integer.MAX_VALUE;
        // The extra pixel covers rounding far from the origin.
        float margin = rounding + largestRadius + 1;
        int count = 0;
        for (int row = line(top - margin), lastRow = lastLine(row, bottom + margin); row <= lastRow; row++) {
            for (int column = line(left - margin), last = lastLine(column, right + margin); column <= last; column++) {
                for (int slot = heads[cell(column, row)]; slot != NONE; slot = next[slot]) {
                    float dx = beyond(members.x[slot], left, right);
                    float dy = beyond(members.y[slot], top, bottom);
                    float reach = rounding + members.radius[slot];
                    if (dx * dx + dy * dy < reach * reach && (members.layer[slot] & layers) != 0) {
                        marks[slot >> 6] |= 1L << slot;
                        firstMarkedWord = Math.min(firstMarkedWord, slot >> 6);
                        count++;
                    }
                }
            }
        }
        return count;
    }

    /** Returns the lowest slot that is still marked, and clears its mark. */
    public int takeMarked() {
        while (marks[firstMarkedWord] == 0) firstMarkedWord++;
        long word = marks[firstMarkedWord];
        marks[firstMarkedWord] = word & (word - 1);
        return firstMarkedWord << 6 | Long.numberOfTrailingZeros(word);
    }

    /** Returns the slot with the nearest centre, the lower of two equally near, or a negative number. */
    public int nearest(float x, float y, float range, int layers) {
        build();
        for (float tried = CELL; tried < range && tried < CELL * (1 << sideBits); tried *= 3) {
            int slot = nearestWithin(x, y, tried, layers);
            if (slot != NONE) return slot;
        }
        return nearestWithin(x, y, Math.min(range, 1e7f), layers);
    }

    private int nearestWithin(float x, float y, float range, int layers) {
        int best = NONE;
        float nearest = range * range;
        float margin = range + 1;
        for (int row = line(y - margin), lastRow = lastLine(row, y + margin); row <= lastRow; row++) {
            for (int column = line(x - margin), last = lastLine(column, x + margin); column <= last; column++) {
                for (int slot = heads[cell(column, row)]; slot != NONE; slot = next[slot]) {
                    float dx = members.x[slot] - x;
                    float dy = members.y[slot] - y;
                    float squared = dx * dx + dy * dy;
                    if (squared > nearest || (members.layer[slot] & layers) == 0) continue;
                    if (squared < nearest || best == NONE || slot < best) {
                        nearest = squared;
                        best = slot;
                    }
                }
            }
        }
        return best;
    }

    private static float beyond(float value, float low, float high) {
        return value < low ? low - value : value > high ? value - high : 0;
    }

    private void build() {
        if (isBuilt) return;
        if (heads.length == 0 || next.length < members.capacity()) {
            next = new int[members.capacity()];
            previous = new int[next.length];
            marks = new long[next.length / 64 + 1];
            sideBits = (33 - Integer.numberOfLeadingZeros(next.length)) / 2;
            heads = new int[1 << (2 * sideBits)];
        }
        Arrays.fill(heads, NONE);
        largestRadius = 0;
        for (int slot = 0; slot < members.end; slot++) {
            if (members.isLive(slot)) link(slot);
        }
        isBuilt = true;
    }

    private void link(int slot) {
        int cell = cellOf(slot);
        previous[slot] = NONE;
        next[slot] = heads[cell];
        if (heads[cell] != NONE) previous[heads[cell]] = slot;
        heads[cell] = slot;
        if (members.radius[slot] > largestRadius) largestRadius = members.radius[slot];
    }

    private int cellOf(int slot) {
        return cell(line(members.x[slot]), line(members.y[slot]));
    }

    private int cell(int column, int row) {
        int wrap = (1 << sideBits) - 1;
        return (row & wrap) << sideBits | (column & wrap);
    }

    private static int line(float coordinate) {
        return (int) (coordinate / CELL);
    }

    /** Stops short of coming round to the first line again. */
    private int lastLine(int first, float coordinate) {
        return Math.min(line(coordinate), first + (1 << sideBits) - 1);
    }
}
