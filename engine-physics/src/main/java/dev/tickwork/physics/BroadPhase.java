package dev.tickwork.physics;

import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.broadphase.BoxIndex;
import dev.tickwork.physics.internal.broadphase.PairFinder;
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

    private final BoxIndex boxes = new BoxIndex();
    private final PairFinder pairs = new PairFinder();

    /** Makes an empty set. */
    public BroadPhase() {}

    /** Adds the box with this id, or moves it if it is already there. */
    public void set(int id, float x, float y, float width, float height) {
        if (id < 0 || id > MAX_ID) throw new IllegalArgumentException("id is " + id + "; it must be 0 to " + MAX_ID);
        requireBox(x, y, width, height);
        // Adding zero turns -0 into 0, which the search for pairs relies on.
        boxes.put(id, x + 0f, y + 0f, x + width + 0f, y + height + 0f);
    }

    /** Removes a box, and returns whether it was there. */
    public boolean remove(int id) {
        return boxes.remove(id);
    }

    public boolean contains(int id) {
        return boxes.contains(id);
    }

    public int size() {
        return boxes.size;
    }

    public void clear() {
        boxes.clear();
    }

    /** Finds every overlapping pair, once each, and returns how many. Read them with {@link #first} and {@link #second}. */
    public int findPairs() {
        return pairs.find(boxes.bounds, boxes.members, boxes.size);
    }

    /** Returns the smaller id of a pair from the last {@link #findPairs}. */
    public int first(int pair) {
        return Math.min(PairFinder.first(pairs.pair(pair)), PairFinder.second(pairs.pair(pair)));
    }

    /** Returns the larger id of a pair from the last {@link #findPairs}. */
    public int second(int pair) {
        return Math.max(PairFinder.first(pairs.pair(pair)), PairFinder.second(pairs.pair(pair)));
    }

    /** Finds the boxes that overlap this one, and returns how many. Read them with {@link #found}. */
    public int query(float x, float y, float width, float height) {
        requireBox(x, y, width, height);
        return boxes.search(x, y, x + width, y + height);
    }

    /** Returns an id from the last {@link #query}. */
    public int found(int index) {
        return boxes.found[Objects.checkIndex(index, boxes.foundCount)];
    }

    private static void requireBox(float x, float y, float width, float height) {
        Require.coordinate("x", x);
        Require.coordinate("y", y);
        Require.within("width", width, 0, World.MAX_SIZE);
        Require.within("height", height, 0, World.MAX_SIZE);
    }
}
