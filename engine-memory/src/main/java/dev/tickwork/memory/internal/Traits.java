package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.util.Collections;
import java.util.IdentityHashMap;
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
    private final TypeTable table;

    Traits(Graph graph, TypeTable table) {
        this.graph = graph;
        this.table = table;
    }

    /** Returns the node's trait, or throws with no path. It may call the game's comparators. */
    int of(int node) {
        Object object = graph.objects[node];
        if (graph.shapes[node] instanceof FieldShape fields) {
            if (fields.isRecord) checkConstructor(node, fields);
            return NONE;
        }
        if (graph.shapes[node] instanceof ImmutableListShape) return ImmutableListShape.traitOf((List<?>) object);
        if (!(object instanceof TreeSet) && !(object instanceof TreeMap)) return NONE;
        if (isView(object)) checkView(node);
        try {
            return SavedOrder.isSorted(object) ? NONE : OUT_OF_ORDER;
        } catch (RuntimeException noLongerComparable) {
            return OUT_OF_ORDER;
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

    /**
     * A view loads as a set of its own, which is faithful unless the state also holds the set behind it. Nothing tells
     * which set that is, so one with all the view's elements is only a reason to warn.
     */
    private void checkView(int view) {
        for (int node = 0; node < graph.count; node++) {
            if (node == view || !(graph.objects[node] instanceof TreeSet<?> set) || isView(set)) continue;
            Set<@Nullable Object> elements = Collections.newSetFromMap(new IdentityHashMap<>());
            elements.addAll(set);
            if (elements.containsAll((TreeSet<?>) graph.objects[view])) {
                table.warnOnce(graph.pathTo(view) + ": this is a view of a TreeSet, and will load as a separate set."
                        + " If the set behind it is in the state too, call headSet, tailSet, subSet or descendingSet"
                        + " where the view is used.");
                return;
            }
        }
    }
}
