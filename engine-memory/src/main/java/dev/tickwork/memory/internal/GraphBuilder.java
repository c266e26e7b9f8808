package dev.tickwork.memory.internal;

import dev.tickwork.memory.Restorable;
import dev.tickwork.memory.StateException;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Makes new objects from bytes. Mutable objects are created first, so that cycles can be closed. Then each is filled
 * after what it holds, so that a record's constructor sees finished objects.
 */
public final class GraphBuilder extends PostOrder {
    /** A box, and the reference to it. */
    private static final long BOXED_ELEMENT = 28;

    private final TypeTable table;
    private final StoredGraph stored;
    private final Resolver nodes;
    private final @Nullable Object[] objects;
    private final Tape tape;
    private final KeyBudget keys;

    /** Whether each node, and all that it leads to, has its contents. */
    private final boolean[] settled;

    /** Whether each node is mutable or leads to something that is. */
    private final boolean[] changeable;

    /** The objects that a record's constructor was given, and may have altered. */
    private final BitSet lent = new BitSet();

    private final BitSet filled = new BitSet();
    private final Refiller collections = new LoadedCollections();

    /** The sorted collections that were in order when they were saved. */
    private final List<Integer> sorted = new ArrayList<>();

    private final Tape made = new Tape();

    /** The node being worked on, for messages. */
    private int current;

    private GraphBuilder(StoredGraph stored, TypeTable table) {
        this.table = table;
        this.stored = stored;
        nodes = new Resolver(stored, table);
        objects = new Object[stored.nodeTypes.length];
        settled = new boolean[objects.length];
        changeable = new boolean[objects.length];
        tape = new Tape(stored.cells, new Object[stored.targets.length]);
        keys = new KeyBudget(nodes);
        reset(objects.length);
    }

    public static <T> T read(byte[] bytes, Class<T> type, TypeTable table) {
        try {
            return type.cast(new GraphBuilder(GraphParser.parse(bytes), table).build(type));
        } catch (OutOfMemoryError e) {
            // The limits cover the engine's work, but not all that a game's own code may do with strange values.
            throw new StateException("", "the state does not fit in memory", "", e);
        }
    }

    private Object build(Class<?> rootType) {
        nodes.resolve(rootType);
        try {
            createMutableObjects();
            fillAll();
            collections.finish();
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            throw nodes.fault(current, "", e);
        }
        return object(0);
    }

    private void createMutableObjects() {
        ConstructorBudget constructors = new ConstructorBudget(table);
        for (int i = 0; i < nodes.count; i++) {
            int node = nodes.order[i];
            if (edgeCount(node) > 0) continue;
            visit(node);
            NodeShape shape = nodes.shape(node);
            if (shape instanceof FieldShape || shape instanceof ContainerShape) constructors.charge(object(node));
        }
    }

    private void fillAll() {

        for (int i = 0; i < nodes.count; i++) {
            int node = nodes.order[i];
            boolean contentsSettled = true;
            boolean keysSettled = true;
            for (int ref = 0; ref < stored.refCount(node); ref++) {
                int target = nodes.target(node, ref);
                if (target < 0) continue;
                visit(target);
                contentsSettled &= settled[target];
                keysSettled &= settled[target] || !keys.isLookedInto(node, ref);
            }
            visit(node);
            fill(node);
            if (nodes.shape(node).hashed) {
                collections.add(node);
                if (keysSettled) collections.fillEarly();
            }
            settled[node] = contentsSettled;
        }
        refillLent();
    }

    /** Undoes what the constructors of records did to their arguments, and to all that those lead to. */
    private void refillLent() {
        Deque<Integer> pending = new ArrayDeque<>();
        lent.stream().forEach(pending::add);
        while (!pending.isEmpty()) {
            int node = pending.remove();
            if (!(nodes.shape(node) instanceof ContainerShape)) fill(node);
            for (int ref = 0; ref < stored.refCount(node); ref++) {
                int target = nodes.target(node, ref);
                if (target < 0 || lent.get(target)) continue;
                lent.set(target);
                pending.add(target);
            }
        }
    }

    private void fill(int node) {
        current = node;
        Binding binding = nodes.binding(node);
        NodeShape shape = nodes.shape(node);
        Object object = object(node);
        boolean again = filled.get(node);
        filled.set(node);
        if (shape.isValue(object) || (shape.isCreatedFull() && !again) || binding.widenedArray != null) return;
        link(node, stored.refCount(node));
        Tape in = select(node);
        if (shape instanceof ContainerShape container) {
            container.restore(object, in, binding.stored.version);
            return;
        }
        if (shape.hashed && !(again && collections.hasPlainKeys(node))) return;
        boolean isTree = object instanceof TreeSet || object instanceof TreeMap;
        if (isTree && !again) keys.charge(node, in);
        shape.restore(object, binding.unchanged ? in : binding.migrate(in, object));
        if (!isTree || stored.cellCount(node) > 0) return;
        if (holdsOnlyLeafKeys(node)) SavedOrder.sort(object);
        else if (!again) sorted.add(node);
    }

    /** Whether its order can be checked now, as neither its comparator nor its keys lead to other state. */
    private boolean holdsOnlyLeafKeys(int node) {
        for (int ref = 0; ref < stored.refCount(node); ref++) {
            if (nodes.target(node, ref) >= 0 && keys.isLookedInto(node, ref)) return false;
        }
        return true;
    }

    /** Records the loaded objects as they are, except those whose nodes are given. */
    private Graph recordAllBut(BitSet skipped) {
        Graph graph = new Graph();
        for (int i = 0; i < nodes.count; i++) {
            int node = nodes.order[i];
            if (!skipped.get(node)) graph.record(object(node), nodes.shape(node));
        }
        return graph;
    }

    private void checkElements() {
        ElementCheck check = new ElementCheck();
        for (current = 0; current < objects.length; current++) {
            if (objects[current] == null || !(nodes.shape(current) instanceof FieldShape)) continue;
            for (int ref = 0; ref < stored.refCount(current); ref++) {
                int target = nodes.target(current, ref);
                Slot slot = nodes.binding(current).slotOf(ref);
                if (target >= 0 && slot != null) check.check(slot, target, object(target));
            }
        }
    }

    /** Puts the objects for a node's first references on the tape. */
    private void link(int node, int refCount) {
        for (int ref = 0; ref < refCount; ref++) {
            int target = nodes.target(node, ref);
            tape.refs[stored.refStart[node] + ref] = target >= 0 ? objects[target] : nodes.leaf(node, ref, target);
        }
    }

    private Tape select(int node) {
        int refEnd = stored.refStart[node + 1] - (nodes.shape(node).hasBlueprint() ? 1 : 0);
        return tape.select(stored.cellStart[node], stored.cellStart[node + 1], stored.refStart[node], refEnd);
    }

    private Object object(int node) {
        return Objects.requireNonNull(objects[node]);
    }

    // The search below creates a node after the nodes that its constructor takes.

    @Override
    int edgeCount(int node) {
        return nodes.shape(node).refsToCreate(stored.refCount(node));
    }

    @Override
    int follow(int node, int ref) {
        int target = nodes.target(node, ref);
        if (target >= 0 && isOpen(target)) {
            current = node;
            throw Format.damaged("an immutable object holds itself");
        }
        return target;
    }

    @Override
    void finish(int node) {
        current = node;
        Binding binding = nodes.binding(node);
        NodeShape shape = nodes.shape(node);
        Object blueprint = null;
        if (shape.hasBlueprint()) {
            int last = stored.refCount(node) - 1;
            if (last < 0 || stored.target(node, last) >= 0) throw Format.damaged("a collection lacks its settings");
            blueprint = nodes.leaf(stored.target(node, last));
        }
        link(node, edgeCount(node));
        for (int ref = 0; ref < edgeCount(node); ref++) {
            int target = nodes.target(node, ref);
            changeable[node] |= target >= 0 && changeable[target];
        }
        if (shape instanceof FieldShape fields && fields.isRecord) {
            objects[node] = createRecord(node, fields, binding);
        } else if (binding.widenedArray != null) {
            Object narrow = binding.widenedArray.create(select(node), null);
            nodes.charge((shape.type.getComponentType().isPrimitive() ? Long.BYTES : BOXED_ELEMENT)
                    * Array.getLength(narrow));
            binding.widenedArray.restore(narrow, select(node));
            objects[node] = Widening.ofArray(narrow, shape.type);
        } else {
            objects[node] = shape.create(select(node), blueprint);
        }
        changeable[node] |= !shape.isValue(object(node));
    }

    /** Runs the constructor, for its checks and for components that the bytes lack, then undoes what it changed. */
    private Object createRecord(int node, FieldShape shape, Binding binding) {
        Tape in = binding.unchanged ? select(node) : binding.migrate(select(node), null);
        Object record;
        try {
            record = shape.create(in, null);
        } catch (StateException rejected) {
            // What it checked may have changed since the record was made, or be in a cycle and not filled yet.
            if (!changeable[node] || binding.lacksUnmarkedField()) throw rejected;
            record = shape.createBlank();
        }
        made.rewind();
        shape.capture(record, made);
        for (Slot slot : shape.slots) {
            boolean kept = slot.primitive == null
                    ? made.refs[slot.offset] == in.refs[in.refAt + slot.offset]
                    : slot.primitive.bitsAt(made.cells, slot.offset)
                            == slot.primitive.bitsAt(in.cells, in.cellAt + slot.offset);
            if (!kept && !binding.lacks(slot))
                SystemIntrospector.INSTANCE.setComponent(record, slot.field, slot.valueIn(in));
        }
        for (int ref = 0; ref < stored.refCount(node); ref++) {
            int target = nodes.target(node, ref);
            Slot slot = binding.slotOf(ref);
            if (target < 0 || slot == null) continue;
            if (changeable[target]) lent.set(target);
            // A few bytes could otherwise have one long list copied by any number of records.
            if (nodes.shared[target] && made.refs[slot.offset] != objects[target]) {
                nodes.charge(nodes.shape(target).footprint(stored.cellCount(target), stored.refCount(target)));
            }
        }
        return record;
    }

    private final class LoadedCollections extends Refiller {
        @Override
        Object object(int node) {
            current = node;
            return GraphBuilder.this.object(node);
        }

        @Override
        NodeShape shape(int node) {
            return nodes.shape(node);
        }

        @Override
        Tape select(int node) {
            return GraphBuilder.this.select(node);
        }

        @Override
        StateException fault(int node, RuntimeException cause) {
            current = node;
            return unfillable("", cause);
        }

        /** To refuse would cost a player the whole save. */
        @Override
        void lostKey(int node, StateException reason) {
            table.warnOnce("A key was left out in loading "
                    + nodes.fault(node, "", reason).getMessage());
        }

        @Override
        void beforeFilling(int node) {
            current = node;
            keys.charge(node, select(node));
        }

        @Override
        boolean afterRestore() {
            checkElements();
            boolean any = false;
            for (current = objects.length - 1; current >= 0; current--) {
                if (objects[current] instanceof Restorable restorable) {
                    tell(restorable);
                    any = true;
                }
            }
            return any;
        }

        @Override
        boolean needsReview() {
            return !sorted.isEmpty();
        }

        /** A new version of the game may order its keys in another way, as by moving an enum's constants. */
        @Override
        boolean review() {
            Graph before = recordAllBut(new BitSet());
            BitSet unsorted = new BitSet();
            for (int node : sorted) unsorted.set(node, !SavedOrder.isSorted(object(node)));
            SideEffects.undo(before);
            if (unsorted.isEmpty()) return false;

            before = recordAllBut(unsorted);
            boolean changed = false;
            for (int node : unsorted.stream().toArray()) changed |= SavedOrder.sort(object(node));
            SideEffects.undo(before);
            return changed;
        }
    }
}
