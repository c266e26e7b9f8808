package dev.tickwork.physics.internal.broadphase;

import java.util.Arrays;

/** Numbered boxes, and searches among them. It checks no arguments, and its arrays are open to the loops of a step. */
public final class BoxIndex {
    // Up to this many boxes, or this many searches, looking at every box is cheaper than keeping a grid.
    private static final int FEW = 8;

    /** Left, top, right and bottom of each id. */
    public float[] bounds = {};

    /** The ids in use, in no order. */
    public int[] members = {};

    public int size;
    /** The results of the last search. */
    public int[] found = {};

    public int foundCount;

    private int[] memberAt = {};
    private final LooseGrid grid = new LooseGrid(this);
    private boolean gridInUse;
    private int searchesWithoutGrid;
    private int movesSinceSearch;

    public boolean remove(int id) {
        if (!contains(id)) return false;
        if (gridInUse) grid.remove(id);
        int last = members[--size];
        members[memberAt[id]] = last;
        memberAt[last] = memberAt[id];
        return true;
    }

    public boolean contains(int id) {
        return id >= 0 && id < memberAt.length && memberAt[id] < size && members[memberAt[id]] == id;
    }

    public void clear() {
        size = 0;
        dropGrid();
    }

    public void reserve(int ids) {
        if (ids <= members.length) return;
        bounds = Arrays.copyOf(bounds, ids * 4);
        members = Arrays.copyOf(members, ids);
        memberAt = Arrays.copyOf(memberAt, ids);
        found = Arrays.copyOf(found, ids + 1);
        grid.reserve(ids);
        dropGrid();
    }

    public void put(int id, float minX, float minY, float maxX, float maxY) {
        if (contains(id)) {
            move(id, minX, minY, maxX, maxY);
            return;
        }
        if (id >= members.length) reserve(Math.max(id + 1, Math.max(64, members.length * 2)));
        memberAt[id] = size;
        members[size++] = id;
        store(id, minX, minY, maxX, maxY);
        if (gridInUse) grid.add(id);
    }

    /** Is {@link #put} for a box that is already there. */
    public void move(int id, float minX, float minY, float maxX, float maxY) {
        store(id, minX, minY, maxX, maxY);
        if (!gridInUse) return;
        if (++movesSinceSearch > 2 * size) dropGrid(); // Nobody is searching, so stop paying for it.
        else grid.move(id);
    }

    public int search(float minX, float minY, float maxX, float maxY) {
        foundCount = size > FEW && prepareGrid() ? grid.search(minX, minY, maxX, maxY) : -1;
        if (foundCount >= 0) return foundCount;
        int count = 0;
        for (int i = 0; i < size; i++) {
            // Most members miss here, so leaving early beats the branch-free overlap().
            int at = members[i] * 4;
            if (bounds[at + 1] < maxY && bounds[at + 3] > minY && bounds[at] < maxX && bounds[at + 2] > minX) {
                found[count++] = members[i];
            }
        }
        foundCount = count;
        return count;
    }

    /** Returns true only if no box but {@code id} overlaps this one. It is quicker than a search. */
    public boolean isAlone(int id, float minX, float minY, float maxX, float maxY) {
        if (size > FEW && prepareGrid()) return grid.isAlone(id, minX, minY, maxX, maxY);
        for (int i = 0; i < size; i++) {
            if (members[i] != id && overlap(members[i], minX, minY, maxX, maxY) < 0) return false;
        }
        return true;
    }

    /** Returns a negative number if a member overlaps this box. That is a coin toss, so it takes no branch. */
    int overlap(int id, float minX, float minY, float maxX, float maxY) {
        float[] bounds = this.bounds;
        int at = id * 4;
        return below(bounds[at], maxX)
                & below(bounds[at + 1], maxY)
                & below(minX, bounds[at + 2])
                & below(minY, bounds[at + 3]);
    }

    /** Returns a negative number if {@code a < b}. Adding zero turns -0 into 0. */
    private static int below(float a, float b) {
        return Float.floatToRawIntBits(a - b + 0f);
    }

    private void store(int id, float minX, float minY, float maxX, float maxY) {
        float[] bounds = this.bounds;
        bounds[id * 4] = minX;
        bounds[id * 4 + 1] = minY;
        bounds[id * 4 + 2] = maxX;
        bounds[id * 4 + 3] = maxY;
    }

    private boolean prepareGrid() {
        movesSinceSearch = 0;
        if (!gridInUse && ++searchesWithoutGrid > FEW) {
            grid.build();
            gridInUse = true;
        }
        return gridInUse;
    }

    private void dropGrid() {
        gridInUse = false;
        searchesWithoutGrid = 0;
    }
}
