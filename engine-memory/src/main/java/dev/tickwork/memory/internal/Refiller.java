package dev.tickwork.memory.internal;

import dev.tickwork.memory.Restorable;
import dev.tickwork.memory.StateException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives hashed sets and maps their saved contents, once all other objects have theirs. A key's hash code may read other
 * such collections, or a cache that {@code afterRestore} rebuilds, and nothing tells which. So those with such keys are
 * checked, and refilled, until each finds all its keys.
 */
abstract class Refiller {
    /** Keys that read the very collection they are in may never come to rest. */
    private static final int MAX_PASSES = 64;

    /** How often caches are rebuilt, for those that read a collection whose keys read another cache. */
    private static final int MAX_ROUNDS = 12;

    private static final byte PLAIN = 0, DEPENDENT = 1, INCOMPLETE = 2, LEFT_ALONE = 3;

    private int[] nodes = new int[16];
    private byte[] kinds = new byte[16];
    private int count;
    private int dependents;
    private boolean tolerant;
    private int failed;

    /** The class of the last key that was found to be plain. Keys come in long runs of one class. */
    private @Nullable Class<?> plainClass;

    abstract Object object(int node);

    abstract NodeShape shape(int node);

    /** Returns the node's saved contents. */
    abstract Tape select(int node);

    abstract StateException fault(int node, RuntimeException cause);

    /** Calls {@link #tell} for each object with caches, and returns whether there are any that do. */
    abstract boolean afterRestore();

    /** Called before a collection's keys are hashed to fill it. */
    void beforeFilling(int node) {}

    /** Called when a collection has been filled without a key that equals an earlier one. */
    void lostKey(int node, StateException reason) {
        throw fault(node, reason);
    }

    /** Called when all is back, for checks that need the caches. Returns whether it changed a collection. */
    boolean review() {
        return false;
    }

    /** Whether {@link #review} has anything to do. */
    boolean needsReview() {
        return false;
    }

    static StateException unfillable(String path, RuntimeException cause) {
        if (cause instanceof StateException known) return Paths.at(path, known);
        return new StateException(path, "a key threw " + cause + " as it was put back", "", cause);
    }

    final void clear() {
        count = 0;
        dependents = 0;
    }

    /** Takes on a hashed collection, and restores it at once if its keys depend on nothing. */
    final void add(int node) {
        if (count == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * count);
            kinds = Arrays.copyOf(kinds, 2 * count);
        }
        boolean plain = hasPlainKeys(node);
        nodes[count] = node;
        kinds[count++] = plain ? PLAIN : DEPENDENT;
        if (plain) {
            beforeFilling(node);
            shape(node).restore(object(node), select(node));
        } else {
            dependents++;
        }
    }

    /** Fills the collection last added as well as can be done yet. */
    final void fillEarly() {
        if (kinds[count - 1] == DEPENDENT) mend(count - 1, false);
    }

    /** Restores the collections that were added, and the caches. */
    final void finish() {
        if (dependents == 0 && !needsReview()) {
            afterRestore();
            return;
        }
        settle(false);
        boolean insist = false;
        int failedBefore = Integer.MAX_VALUE;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            if (!tryAfterRestore() && isComplete() && !needsReview()) return;
            if (round == 0) leaveChangedAlone();
            boolean progress = settle(insist) || (failed > 0 && failed < failedBefore);
            failedBefore = failed;
            if (!progress && !isComplete()) {
                insist = true;
                progress = settle(true);
            }
            if (!progress && needsReview()) {
                progress = review();
                restorePlain();
            }
            if (!progress) break;
        }
        if (!isComplete()) settle(true);
        if (failed > 0) afterRestore();
    }

    /** An object may fail to rebuild its cache only because a collection is not back yet, so failures are just counted. */
    private boolean tryAfterRestore() {
        failed = 0;
        tolerant = true;
        try {
            return afterRestore();
        } finally {
            tolerant = false;
        }
    }

    /** Has one object rebuild its caches. */
    final void tell(Restorable object) {
        try {
            object.afterRestore();
        } catch (RuntimeException e) {
            if (!tolerant) throw e;
            failed++;
        }
    }

    /** What {@code afterRestore} puts in a collection stays there. */
    private void leaveChangedAlone() {
        for (int i = 0; i < count; i++) {
            if (kinds[i] != INCOMPLETE && !HashedKeys.holds(object(nodes[i]), select(nodes[i]), true))
                kinds[i] = LEFT_ALONE;
        }
    }

    private boolean isComplete() {
        for (int i = 0; i < count; i++) {
            if (kinds[i] == INCOMPLETE) return false;
        }
        return true;
    }

    private boolean settle(boolean insist) {
        int passes = 0;
        for (boolean changed = true; changed && passes < Math.min(dependents + 2, MAX_PASSES); passes++) {
            changed = false;
            // In both directions by turns, so that a chain of dependencies is short work whichever way it runs.
            for (int step = 0; step < count; step++) {
                int i = passes % 2 == 0 ? step : count - 1 - step;
                if (kinds[i] == DEPENDENT || kinds[i] == INCOMPLETE) changed |= mend(i, insist);
            }
        }
        restorePlain();
        return passes > 1;
    }

    /** A key that looks something up in a map in access order has reordered it. */
    private void restorePlain() {
        for (int i = 0; i < count; i++) {
            if (kinds[i] == PLAIN && shape(nodes[i]) instanceof MapShape map)
                map.restore(object(nodes[i]), select(nodes[i]));
        }
    }

    /** Returns whether the collection changed. Unless told to insist, it gives up on keys that throw or are equal. */
    private boolean mend(int i, boolean insist) {
        int node = nodes[i];
        Object collection = object(node);
        int sizeBefore = HashedKeys.size(collection);
        boolean wasIncomplete = kinds[i] == INCOMPLETE;
        if (HashedKeys.holds(collection, select(node), false) && HashedKeys.findsAll(collection, select(node))) {
            if (HashedKeys.holds(collection, select(node), true)) return false;
            shape(node).restore(collection, select(node));
            return true;
        }
        boolean filled = false;
        try {
            beforeFilling(node);
            filled = HashedKeys.refill(collection, select(node));
        } catch (RuntimeException e) {
            if (insist || e instanceof StateException) throw fault(node, e);
        }
        if (insist && !filled) {
            lostKey(
                    node,
                    new StateException(
                            "",
                            "two of its keys are equal, so it cannot hold both again",
                            "remove a key before changing what its equals and hashCode read, and add it back afterwards"));
            kinds[i] = LEFT_ALONE;
            return true;
        }
        kinds[i] = filled ? DEPENDENT : INCOMPLETE;
        return filled || !wasIncomplete || HashedKeys.size(collection) != sizeBefore;
    }

    final boolean hasPlainKeys(int node) {
        Tape in = select(node);
        int stride = shape(node) instanceof MapShape ? 2 : 1;
        for (int ref = in.refAt; ref < in.refEnd; ref += stride) {
            Object key = in.refs[ref];
            if (key == null || key.getClass() == plainClass) continue;
            if (!HashedKeys.isPlain(key.getClass())) return false;
            plainClass = key.getClass();
        }
        return true;
    }
}
