package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds what loading must know of an object beyond its contents, or why it could not be loaded as it is. Bytes hold a
 * trait as a collection's only cell, and the hash ignores it.
 */
final class Traits {
    static final int NONE = 0;

    /** Of an immutable list: where it came from, which decides what it does about null and about changes. */
    static final int STREAM_LIST = 1, COLLECTIONS_LIST = 2;

    /** Of a sorted collection: a key changed after it went in, so loading must not sort it. */
    static final int OUT_OF_ORDER = 1;

    private static final Class<?> WHOLE_SET_SPLITERATOR =
            new TreeSet<>().spliterator().getClass();

    private final Graph graph;

    private boolean compared;

    Traits(Graph graph) {
        this.graph = graph;
    }

    /** Returns the node's trait, or throws with no path. */
    int of(int node) {
        Object object = graph.objects[node];
        if (graph.shapes[node] instanceof FieldShape fields) {
            if (fields.isRecord) checkConstructor(node, fields);
            return NONE;
        }
        if (graph.shapes[node] instanceof ImmutableListShape) return ImmutableListShape.traitOf((List<?>) object);
        if (!(object instanceof TreeSet) && !(object instanceof TreeMap)) return NONE;
        if (isView(object)) checkView(node);
        compared = true;
        try {
            return SavedOrder.isSorted(object) ? NONE : OUT_OF_ORDER;
        } catch (RuntimeException noLongerComparable) {
            return OUT_OF_ORDER;
        }
    }

    /** A comparator that looks something up in a map in access order has reordered it. */
    void undoLookUps() {
        for (int node = 0; compared && node < graph.count; node++) {
            if (graph.objects[node] instanceof LinkedHashMap<?, ?> map
                    && !HashedKeys.holds(map, graph.select(node), false)) {
                graph.shapes[node].restore(map, graph.select(node));
            }
        }
    }

    /** Loading trusts a constructor that rejects plain values, as that is how a game checks a stranger's bytes. */
    private void checkConstructor(int node, FieldShape record) {
        for (int ref = graph.refStart[node]; ref < graph.refStart[node + 1]; ref++) {
            if (graph.targets[ref] >= 0) return;
        }
        try {
            record.create(graph.select(node), null);
        } catch (StateException e) {
            throw new StateException(
                    "",
                    "this record could not be loaded again: given the record's own values, " + e.problem(),
                    "move what the constructor changes into a static factory method",
                    e.getCause());
        }
    }

    /** The views of a TreeSet are of its own class, and only their spliterators tell them from it. */
    private static boolean isView(Object object) {
        return object instanceof TreeSet<?> set && set.spliterator().getClass() != WHOLE_SET_SPLITERATOR;
    }

    /** A view loads as a set of its own, which is faithful unless the state also holds the set behind it. */
    private void checkView(int view) {
        for (int node = 0; node < graph.count; node++) {
            if (node == view || !(graph.objects[node] instanceof TreeSet<?> set) || isView(set)) continue;
            Set<@Nullable Object> elements = Collections.newSetFromMap(new IdentityHashMap<>());
            elements.addAll(set);
            if (elements.containsAll((TreeSet<?>) graph.objects[view])) {
                throw new StateException(
                        "",
                        "this is a view of another TreeSet, and would load as a separate set",
                        "call headSet, tailSet, subSet or descendingSet where the view is used, or keep a copy");
            }
        }
    }
}
