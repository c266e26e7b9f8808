package dev.tickwork.memory.internal;

import dev.tickwork.memory.Restorable;
import dev.tickwork.memory.StateException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes new objects from bytes. Mutable objects are created first, so that cycles can be closed. Then each is filled
 * after what it holds, so that a record's constructor and a set's hashing see finished objects.
 */
public final class GraphBuilder extends PostOrder {
    private final TypeTable table;
    private final StoredGraph stored;
    private final Resolver nodes;
    private final @Nullable Object[] objects;
    private final Tape tape;
    private final KeyBudget keys;

    /** Whether each node, and all that it leads to, has its contents. */
    private final boolean[] settled;

    private final boolean[] filled;

    /** The node being worked on, for messages. */
    private int current;

    private GraphBuilder(StoredGraph stored, TypeTable table) {
        this.table = table;
        this.stored = stored;
        nodes = new Resolver(stored, table);
        objects = new Object[stored.nodeTypes.length];
        settled = new boolean[objects.length];
        filled = new boolean[objects.length];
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
            checkElements();
            for (current = objects.length - 1; current >= 0; current--) {
                if (objects[current] instanceof Restorable restorable) restorable.afterRestore();
            }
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
        List<Integer> waiting = new ArrayList<>();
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
            if (keysSettled) fill(node);
            else waiting.add(node);
            settled[node] = contentsSettled;
        }
        for (int node : waiting) fill(node);
    }

    private void fill(int node) {
        current = node;
        Binding binding = nodes.binding(node);
        NodeShape shape = nodes.shape(node);
        Object object = object(node);
        filled[node] = true;
        if (shape.isValue(object) || shape.isCreatedFull()) return;
        link(node, stored.refCount(node));
        Tape in = select(node);
        if (shape instanceof ContainerShape container) {
            container.restore(object, in, binding.stored.version);
            return;
        }
        if (shape.keyed) keys.charge(node, in);
        shape.restore(object, binding.unchanged ? in : binding.migrate(in, object));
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
            tape.refs[stored.refStart[node] + ref] = target >= 0 ? objects[target] : nodes.leaf(target);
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
        boolean isRecord = shape instanceof FieldShape fields && fields.isRecord;
        Tape in = isRecord && !binding.unchanged ? binding.migrate(select(node), null) : select(node);
        objects[node] = shape.create(in, blueprint);
        if (isRecord) checkCopies(node, binding);
    }

    /** A record's constructor may copy what it is given, which is faithful only if that is finished and its own. */
    private void checkCopies(int node, Binding binding) {
        for (int ref = 0; ref < stored.refCount(node); ref++) {
            int target = nodes.target(node, ref);
            Slot slot = binding.slotOf(ref);
            if (target < 0 || slot == null || slot.read(object(node)) == objects[target]) continue;
            NodeShape copied = nodes.shape(target);
            if (copied.isValue(object(target))) {
                if (nodes.shared[target])
                    nodes.charge(copied.footprint(stored.cellCount(target), stored.refCount(target)));
            } else if (nodes.shared[target] || !filled[target]) {
                throw new StateException(
                        slot.name,
                        "the constructor of the record " + binding.shape.type.getName()
                                + " replaces this object, which is shared or in a cycle",
                        "keep the argument as it is given, or use a class");
            }
        }
    }
}
