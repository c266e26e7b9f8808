package dev.tickwork.physics;

import java.util.Arrays;
import java.util.Objects;

/**
 * A set of boxes that finds exactly which ones overlap each other, or a given box. A {@link World} has its own; use this
 * one for anything else. It needs no bounds and no cell size, and tiny and huge boxes mix freely.
 *
 * <pre>{@code
 * for (int id = 0; id < count; id++) boxes.set(id, x[id], y[id], 16, 16);
 * for (int i = 0, pairs = boxes.findPairs(); i < pairs; i++) meet(boxes.first(i), boxes.second(i));
 * }</pre>
 *
 * <p>Boxes that only share an edge do not overlap. It makes no garbage once it has grown to its load. It is a cache and
 * not game state: keep it {@code transient}, and sort its results if their order matters to the game.
 */
public final class BroadPhase {
    /** The largest id. Memory grows with the largest id in use, so number boxes from 0. */
    public static final int MAX_ID = (1 << 24) - 1;

    // Up to this many boxes, or this many searches, looking at every box is cheaper than keeping a grid.
    private static final int FEW = 8;

    /** Left, top, right and bottom of each id. */
    float[] bounds = {};

    /** The ids in use, in no order. */
    int[] members = {};

    int size;
    /** The results of the last search. */
    int[] found = {};

    private int[] memberAt = {};
    private int foundCount;
    private final LooseGrid grid = new LooseGrid(this);
    private final PairFinder pairs = new PairFinder();
    private boolean gridInUse;
    private int searchesWithoutGrid;
    private int movesSinceSearch;

    /** Makes an empty set. */
    public BroadPhase() {}

    /** Adds the box with this id, or moves it if it is already there. */
    public void set(int id, float x, float y, float width, float height) {
        if (id < 0 || id > MAX_ID) throw new IllegalArgumentException("id is " + id + "; it must be 0 to " + MAX_ID);
        requireBox(x, y, width, height);
        put(id, x, y, x + width, y + height);
    }

    /** Removes a box, and returns whether it was there. */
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

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
        dropGrid();
    }

    /** Finds every overlapping pair, once each, and returns how many. Read them with {@link #first} and {@link #second}. */
    public int findPairs() {
        return pairs.find(bounds, members, size);
    }

    /** Returns the smaller id of a pair from the last {@link #findPairs}. */
    public int first(int pair) {
        return Math.min(pairs.id(pair, 0), pairs.id(pair, 1));
    }

    /** Returns the larger id of a pair from the last {@link #findPairs}. */
    public int second(int pair) {
        return Math.max(pairs.id(pair, 0), pairs.id(pair, 1));
    }

    /** Finds the boxes that overlap this one, and returns how many. Read them with {@link #found}. */
    public int query(float x, float y, float width, float height) {
        requireBox(x, y, width, height);
        return search(x, y, x + width, y + height);
    }

    /** Returns an id from the last {@link #query}. */
    public int found(int index) {
        return found[Objects.checkIndex(index, foundCount)];
    }

    void reserve(int ids) {
        if (ids <= members.length) return;
        bounds = Arrays.copyOf(bounds, ids * 4);
        members = Arrays.copyOf(members, ids);
        memberAt = Arrays.copyOf(memberAt, ids);
        found = Arrays.copyOf(found, ids + 1);
        grid.reserve(ids);
        dropGrid();
    }

    void put(int id, float minX, float minY, float maxX, float maxY) {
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
    void move(int id, float minX, float minY, float maxX, float maxY) {
        store(id, minX, minY, maxX, maxY);
        if (!gridInUse) return;
        if (++movesSinceSearch > 2 * size) dropGrid(); // Nobody is searching, so stop paying for it.
        else grid.move(id);
    }

    int search(float minX, float minY, float maxX, float maxY) {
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
    boolean isAlone(int id, float minX, float minY, float maxX, float maxY) {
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

    private static void requireBox(float x, float y, float width, float height) {
        Require.coordinate("x", x);
        Require.coordinate("y", y);
        Require.within("width", width, 0, World.MAX_SIZE);
        Require.within("height", height, 0, World.MAX_SIZE);
    }
}
