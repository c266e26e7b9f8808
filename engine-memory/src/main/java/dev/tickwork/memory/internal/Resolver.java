package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stored nodes that the game's classes still have a place for, and the class of each. A class is checked
 * against its place before any of its code runs. What only a removed field held is never looked at.
 */
final class Resolver extends PostOrder {
    final StoredGraph stored;

    /** The nodes in use, each after those it leads to, cycles apart. */
    final int[] order;

    int count;

    /** Whether more than one reference leads to each node. */
    final boolean[] shared;

    private final TypeTable table;
    private final @Nullable Binding[] bindings;
    private final @Nullable Object[] leaves;
    private final int[] parents;
    private final int[] parentRefs;
    private long footprint;

    Resolver(StoredGraph stored, TypeTable table) {
        this.stored = stored;
        this.table = table;
        int nodes = stored.nodeTypes.length;
        order = new int[nodes];
        shared = new boolean[nodes];
        parents = new int[nodes];
        parentRefs = new int[nodes];
        bindings = new Binding[stored.types.length];
        leaves = new Object[stored.leafTypes.length];
        reset(nodes);
    }

    void resolve(Class<?> rootType) {
        try {
            Class<?> found = table.find(stored.types[stored.nodeTypes[0]].name);
            if (!rootType.isAssignableFrom(found)) {
                throw new StateException(
                        "", "this is the state of " + found.getTypeName() + ", not of " + rootType.getTypeName(), "");
            }
            bind(stored.nodeTypes[0], rootType);
        } catch (RuntimeException | LinkageError e) {
            throw fault(0, "", e);
        }
        visit(0);
    }

    Binding binding(int node) {
        return Objects.requireNonNull(bindings[stored.nodeTypes[node]]);
    }

    NodeShape shape(int node) {
        return (NodeShape) binding(node).shape;
    }

    /** Returns where a reference leads; to nothing, if its field was removed. */
    int target(int node, int ref) {
        return binding(node).expected(ref) == null ? StoredGraph.NULL : stored.target(node, ref);
    }

    /** Returns the value of a target that is not a node. */
    @Nullable
    Object leaf(int target) {
        return target == StoredGraph.NULL ? null : leaves[StoredGraph.FIRST_LEAF - target];
    }

    @Override
    int edgeCount(int node) {
        return stored.refCount(node);
    }

    @Override
    int follow(int node, int ref) {
        int target = stored.target(node, ref);
        Class<?> expected = binding(node).expected(ref);
        if (target == StoredGraph.NULL || expected == null) return StoredGraph.NULL;
        try {
            if (target < 0) {
                int leaf = StoredGraph.FIRST_LEAF - target;
                LeafShape shape = (LeafShape) bind(stored.leafTypes[leaf], expected).shape;
                if (leaves[leaf] == null) leaves[leaf] = shape.parse(stored.leafTexts[leaf], table);
            } else {
                bind(stored.nodeTypes[target], expected);
                shared[target] = !isNew(target);
                if (isNew(target)) {
                    parents[target] = node;
                    parentRefs[target] = ref;
                }
            }
            return target;
        } catch (RuntimeException | LinkageError e) {
            throw fault(node, binding(node).label(ref), e);
        }
    }

    @Override
    void finish(int node) {
        order[count++] = node;
        NodeShape shape = shape(node);
        charge(shape.footprint(stored.cellCount(node), stored.refCount(node) - (shape.hasBlueprint() ? 1 : 0)));
    }

    /** Counts heap that loading takes, in bytes. */
    void charge(long bytes) {
        footprint += bytes;
        Format.checkLimit(footprint, Format.MAX_FOOTPRINT, "bytes of objects");
    }

    private Binding bind(int typeIndex, Class<?> expected) {
        Binding binding = bindings[typeIndex];
        Class<?> type = binding != null ? binding.shape.type : table.find(stored.types[typeIndex].name);
        if (!expected.isAssignableFrom(type)) throw Binding.changedType("", type.getTypeName(), expected);
        if (binding == null) {
            binding = new Binding(stored.types[typeIndex], table.shapeOf(type));
            bindings[typeIndex] = binding;
        }
        return binding;
    }

    /** Returns an exception for something that went wrong at a node, or at {@code label} inside it. */
    StateException fault(int node, String label, Throwable cause) {
        List<String> labels = new ArrayList<>(List.of(label));
        for (int step = node; step != 0; step = parents[step]) {
            labels.add(binding(parents[step]).label(parentRefs[step]));
        }
        Collections.reverse(labels);
        if (cause instanceof StateException known) {
            if (!known.path().isEmpty()) labels.add(known.path().startsWith(".") ? known.path() : "." + known.path());
            return Paths.at(Paths.join(labels), known);
        }
        boolean worded = cause instanceof IllegalArgumentException || cause instanceof IllegalStateException;
        String reason = worded && cause.getMessage() != null ? cause.getMessage() : cause.toString();
        return new StateException(
                Paths.join(labels), "the stored value is not valid: " + Paths.printable(reason), "", cause);
    }
}
