package dev.tickwork.memory.internal;

import dev.tickwork.memory.Handle;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.spi.FieldAccess;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records the objects reachable from a root into a {@link Graph}. */
public final class Walker {
    private final TypeTable table;
    private final IdentityIndex index = new IdentityIndex(0);
    private boolean indexIsCurrent;

    // How many nodes the graph's last walk had, and an index from which on its tape holds no references.
    private int oldCount;
    private int oldRefs;

    /** The node count of the graph's last walk, for as long as this one has found the same objects in turn. Else 0. */
    private int retraceable;

    /** The class of the last leaf met. Leaves come in long runs of one kind. */
    private @Nullable Class<?> leafClass;

    /** The node last met for a second time. Many objects in a row point at one, as bodies do at their world. */
    private int lastKnown;

    public Walker(TypeTable table) {
        this.table = table;
    }

    /** Records the state. If it is refused, the graph is left empty. */
    public void capture(Object root, Graph graph) {
        oldCount = graph.count;
        oldRefs = graph.refStart[oldCount];
        indexIsCurrent = false;
        lastKnown = 0;
        graph.tape.rewind();
        boolean done = false;
        try {
            boolean sameRoot = oldCount > 0 && graph.objects[0] == root && graph.table == table;
            retraceable = sameRoot ? oldCount : 0;
            for (int node = sameRoot ? retrace(graph) : start(root, graph); node < graph.count; node++) {
                graph.foundBefore[node] = graph.count;
                graph.shapes[node].capture(graph.objects[node], graph.tape);
                graph.cellStart[node + 1] = graph.tape.cellAt;
                graph.refStart[node + 1] = graph.tape.refAt;
                followAll(graph, node);
            }
            done = true;
        } finally {
            if (!done) graph.count = 0;
        }
        // Lets go of objects that have left the state.
        int refs = graph.refStart[graph.count];
        if (graph.count < oldCount) Arrays.fill(graph.objects, graph.count, oldCount, null);
        if (refs < oldRefs) Arrays.fill(graph.tape.refs, refs, oldRefs, null);
    }

    private int start(Object root, Graph graph) {
        if (!(table.shapeOf(root.getClass()) instanceof NodeShape shape)) {
            throw new StateException(
                    "", "a " + Paths.typeOf(root) + " cannot be the root of a state", "put it in a field");
        }
        if (graph.table != table) Arrays.fill(graph.shapes, null);
        graph.table = table;
        graph.count = 0;
        graph.add(root, shape);
        return 0;
    }

    /**
     * Records the objects of the graph's last walk for as long as they are found in the same order, following only the
     * references of those that changed. Returns the first node that is left to record.
     */
    private int retrace(Graph graph) {
        Tape tape = graph.tape;
        int shift = 0;
        // The last walk's references below this were written over before they could be compared.
        int intactFrom = 0;
        for (int node = 0; (node = recordUntilChanged(graph, node, shift, intactFrom)) < oldCount; node++) {
            int oldEnd = graph.refStart[node + 1] + shift;
            graph.refStart[node + 1] = tape.refAt;
            tape.rewired = 0;
            boolean aligned = tape.refAt == oldEnd;
            // Only once, or a state full of lists that changed their lengths would take quadratic time.
            if (!aligned && shift == 0) {
                shift = tape.refAt - oldEnd;
                intactFrom = tape.refAt + shift;
                oldRefs = graph.moveRefs(oldEnd, oldRefs);
                aligned = true;
            }
            int foundLastTime = node + 1 < oldCount ? graph.foundBefore[node + 1] : oldCount;
            graph.count = graph.foundBefore[node];
            followAll(graph, node);
            if (!aligned || retraceable == 0 || graph.count != foundLastTime) return node + 1;
            graph.count = oldCount;
        }
        return oldCount;
    }

    /** Records nodes until one's references may have changed, and returns that one with its old end still noted. */
    private static int recordUntilChanged(Graph graph, int first, int shift, int intactFrom) {
        Tape tape = graph.tape;
        Object[] objects = graph.objects;
        NodeShape[] shapes = graph.shapes;
        int[] cellStart = graph.cellStart;
        int[] refStart = graph.refStart;
        int count = graph.count;
        // References that were written over cannot be compared, so they count as changed.
        if (tape.refAt < intactFrom) tape.rewired = FieldAccess.REWIRED;
        for (int node = first; node < count; node++) {
            shapes[node].capture(objects[node], tape);
            cellStart[node + 1] = tape.cellAt;
            if ((tape.rewired & FieldAccess.REWIRED) != 0 || tape.refAt != refStart[node + 1] + shift) return node;
            if (shift != 0) refStart[node + 1] = tape.refAt;
        }
        return count;
    }

    private void followAll(Graph graph, int node) {
        Tape tape = graph.tape;
        graph.fitTargets();
        for (int ref = graph.refStart[node]; ref < tape.refAt; ref++) {
            Object child = tape.refs[ref];
            graph.targets[ref] = child == null ? Graph.NO_NODE : follow(graph, node, child);
        }
    }

    private int follow(Graph graph, int parent, Object child) {
        // The last walk's objects are all different, so its next one cannot have been found yet.
        if (graph.count < retraceable && graph.objects[graph.count] == child) return graph.count++;
        if (graph.objects[lastKnown] == child) return lastKnown;
        if (child instanceof String || child.getClass() == leafClass) return Graph.NO_NODE;
        int known = find(graph, child);
        if (known < 0) return meet(graph, parent, child);
        lastKnown = known;
        return known;
    }

    private int meet(Graph graph, int parent, Object child) {
        try {
            // Even in a graph that changed, the next node is most often of the class it had last time.
            NodeShape shape = graph.count < graph.shapes.length ? graph.shapes[graph.count] : null;
            if (shape == null || shape.type != child.getClass()) {
                if (child instanceof Class<?> literal) table.nameOf(literal);
                if (!(table.shapeOf(child.getClass()) instanceof NodeShape found)) {
                    if (!(child instanceof Class)) leafClass = child.getClass();
                    return Graph.NO_NODE;
                }
                shape = found;
            }
            retraceable = 0;
            int node = graph.add(child, shape);
            index.extend(graph.objects, graph.count);
            return node;
        } catch (StateException e) {
            throw Paths.at(graph.pathTo(parent, child), e);
        }
    }

    /** Returns an object's node, or -1. Nodes are indexed only once a search has missed without them. */
    private int find(Graph graph, Object object) {
        if (!indexIsCurrent) {
            // An earlier walk's index is right whenever it finds something, since it checks against these objects.
            int guess = index.count() <= graph.objects.length ? index.find(graph.objects, object) : -1;
            if (guess >= 0 && guess < graph.count) return guess;
            index.clear(oldCount);
            indexIsCurrent = true;
        }
        int known = index.find(graph.objects, object);
        if (known >= 0 || index.count() == graph.count) return known;
        index.extend(graph.objects, graph.count);
        return index.find(graph.objects, object);
    }

    /** Returns up to {@code limit} of the graph's objects of a class, by path, in the order found. */
    public static <T> Map<String, T> find(Graph graph, Class<T> type, int limit) {
        Map<String, T> found = new LinkedHashMap<>();
        for (int node = 0; node < graph.count && found.size() < limit; node++) {
            if (type.isInstance(graph.objects[node])) found.put(graph.pathTo(node), type.cast(graph.objects[node]));
        }
        return found;
    }

    /** Returns the graph's handles in the order found, one for each class and name. */
    public static List<Handle> handles(Graph graph) {
        Map<List<Object>, Handle> found = new LinkedHashMap<>();
        for (int ref = 0; ref < graph.refStart[graph.count]; ref++) {
            if (graph.tape.refs[ref] instanceof Handle handle) {
                found.putIfAbsent(List.of(handle.getClass(), handle.name()), handle);
            }
        }
        return List.copyOf(found.values());
    }
}
