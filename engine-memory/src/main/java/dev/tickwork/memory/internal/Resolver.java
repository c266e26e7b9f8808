package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stored nodes that the game's classes still have a place for, and the class of each. A class is checked
 * against its place before any of its code runs. What only a removed field held is never looked at.
 */
final class Resolver extends PostOrder {
    private static final int BINDING_BYTES = 160;

    final StoredGraph stored;

    /** The nodes in use, each after those it leads to, cycles apart. */
    final int[] order;

    int count;

    /** Whether more than one reference leads to each node. */
    final boolean[] shared;

    private final TypeTable table;
    private final @Nullable Binding[] bindings;
    private final @Nullable Object[] leaves;

    /** The bindings of the arrays that are declared with wider elements than they were stored with. */
    private final Map<Integer, Binding> widened = new HashMap<>();

    /** The type that the first place to hold each node declares, with its type arguments. */
    private final @Nullable Type[] declared;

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
        declared = new Type[nodes];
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
        Binding wider = widened.isEmpty() ? null : widened.get(node);
        return wider != null ? wider : Objects.requireNonNull(bindings[stored.nodeTypes[node]]);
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

    /** Returns the same, widened if it is a box and its place is declared as a wider one. */
    @Nullable
    Object leaf(int node, int ref, int target) {
        Object value = leaf(target);
        if (!(value instanceof Number) && !(value instanceof Character)) return value;
        Class<?> wanted = Widening.erasure(declared(node, ref));
        return wanted != value.getClass() && Widening.exists(value.getClass(), wanted)
                ? Widening.of(value, wanted)
                : value;
    }

    /** Returns the type that the game declares for a reference, as far as that is known. */
    private @Nullable Type declared(int node, int ref) {
        Binding binding = binding(node);
        Slot slot = binding.slotOf(ref);
        if (slot != null) return slot.field.getGenericType();
        if (declared[node] instanceof GenericArrayType array) return array.getGenericComponentType();
        if (binding.shape.type.isArray()) return binding.shape.type.getComponentType();
        if (!(declared[node] instanceof ParameterizedType generic) || binding.shape instanceof ContainerShape)
            return null;
        // A sorted collection's comparator comes before its elements.
        int element = ref - (shape(node).keyed ? shape(node).refsToCreate(1) : 0);
        Type[] arguments = generic.getActualTypeArguments();
        return element < 0 ? null : arguments[element % arguments.length];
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
                Class<?> type = typeOf(stored.leafTypes[leaf]);
                boolean widens = type != expected && Primitive.of(expected) != null && Widening.exists(type, expected);
                LeafShape shape = (LeafShape) bind(stored.leafTypes[leaf], widens ? type : expected).shape;
                if (leaves[leaf] == null) leaves[leaf] = shape.parse(stored.leafTexts[leaf], table);
            } else {
                if (isNew(target)) {
                    declared[target] = declared(node, ref);
                    widen(target);
                }
                Binding wider = widened.isEmpty() ? null : widened.get(target);
                if (wider == null) bind(stored.nodeTypes[target], expected);
                else if (!expected.isAssignableFrom(wider.shape.type))
                    throw Binding.changedType("", wider.shape.type.getTypeName(), expected);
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

    private void widen(int node) {
        Class<?> type = typeOf(stored.nodeTypes[node]);
        if (!type.isArray()) return;
        Class<?> wanted = Widening.erasure(declared[node]);
        if (!Widening.exists(type, wanted)) return;
        ArrayShape narrow = type.getComponentType().isPrimitive() ? (ArrayShape) table.shapeOf(type) : null;
        charge(BINDING_BYTES);
        widened.put(node, new Binding(stored.types[stored.nodeTypes[node]], table.shapeOf(wanted), narrow));
    }

    private Class<?> typeOf(int typeIndex) {
        Binding binding = bindings[typeIndex];
        return binding != null ? binding.shape.type : table.find(stored.types[typeIndex].name);
    }

    @Override
    void finish(int node) {
        order[count++] = node;
        NodeShape shape = shape(node);
        try {
            charge(shape.footprint(0, stored.refCount(node) - (shape.hasBlueprint() ? 1 : 0)));
        } catch (StateException e) {
            throw fault(node, "", e);
        }
    }

    /** Counts heap that loading takes, in bytes. */
    void charge(long bytes) {
        footprint += bytes;
        Format.checkLimit(footprint, Format.MAX_FOOTPRINT, "bytes of objects");
    }

    private Binding bind(int typeIndex, Class<?> expected) {
        Binding binding = bindings[typeIndex];
        Class<?> type = typeOf(typeIndex);
        if (!expected.isAssignableFrom(type)) throw Binding.changedType("", type.getTypeName(), expected);
        if (binding == null) {
            binding = new Binding(stored.types[typeIndex], table.shapeOf(type), null);
            binding.reportChanges(table);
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
