package dev.tickwork.memory.internal;

/**
 * Hashes a {@link Graph}. A reference to a mutable object counts as that object's rank among the mutable ones, so
 * sharing matters. A reference to an immutable one counts as the hash of its contents, so sharing does not.
 */
public final class GraphHasher extends PostOrder {
    private final TypeTable table;
    private final Graph graph;
    private final DefaultMatcher matcher;

    /** What a reference to each node counts as. */
    private long[] identities = {};

    private boolean[] isValue = {};

    public GraphHasher(TypeTable table, Graph graph) {
        this.table = table;
        this.graph = graph;
        matcher = new DefaultMatcher(table, graph);
    }

    /** Returns the hash of what the graph holds now. */
    public long hash() {
        int count = graph.count;
        if (identities.length < count) {
            identities = new long[Tape.roomFor(count)];
            isValue = new boolean[identities.length];
        }
        int rank = 0;
        boolean grown = false;
        for (int node = 0; node < count; node++) {
            grown |= graph.shapes[node].grown;
            isValue[node] = graph.shapes[node].isValue(graph.objects[node]);
            if (!isValue[node]) identities[node] = ++rank;
        }
        if (grown) leaveOutDefaults();
        reset(count);
        for (int node = 0; node < count; node++) {
            if (isValue[node]) visit(node);
        }
        long hash = Hashing.mix(Hashing.START, identities[0]);
        for (int node = 0; node < count; node++) {
            if (!isValue[node]) hash = Hashing.mix(hash, contents(node));
        }
        return Hashing.finish(hash);
    }

    /** An object that is only an added field's default takes no rank, like a value, and nothing counts its hash. */
    private void leaveOutDefaults() {
        matcher.reset();
        boolean any = false;
        for (int node = 0; node < graph.count; node++) {
            if (graph.shapes[node].grown
                    && graph.shapes[node] instanceof FieldShape shape
                    && shape.firstRefCount < shape.refCount) {
                any |= matcher.markDefaults(node, shape, isValue);
            }
        }
        if (!any) return;
        int rank = 0;
        for (int node = 0; node < graph.count; node++) {
            if (!isValue[node]) identities[node] = ++rank;
        }
    }

    private long contents(int node) {
        if (graph.shapes[node].grown) return grownContents(node, (FieldShape) graph.shapes[node]);
        return contents(node, graph.cellStart[node + 1], graph.refStart[node + 1]);
    }

    private long contents(int node, int cellEnd, int refEnd) {
        int cell = graph.cellStart[node];
        int[] cells = graph.tape.cells;
        long counts = (long) (cellEnd - cell) << 32 | (refEnd - graph.refStart[node]);
        long hash = Hashing.mix(table.nameOf(graph.shapes[node]).hash(), counts);
        for (; cell + 1 < cellEnd; cell += 2) hash = Hashing.mix(hash, Tape.longAt(cells, cell));
        if (cell < cellEnd) hash = Hashing.mix(hash, cells[cell]);
        for (int ref = graph.refStart[node]; ref < refEnd; ref++) hash = Hashing.mix(hash, reference(ref));
        return hash;
    }

    /** Hashes the class's first fields as if there were no others, then each added one that has left its default. */
    private long grownContents(int node, FieldShape shape) {
        int cell = graph.cellStart[node];
        int ref = graph.refStart[node];
        long hash = contents(node, cell + shape.firstCellCount, ref + shape.firstRefCount);
        Defaults defaults = shape.defaults();
        for (Slot slot : shape.added) {
            long value;
            if (slot.primitive == null) {
                if (matcher.holdsDefault(node, slot, defaults)) continue;
                value = reference(ref + slot.offset);
            } else {
                value = slot.primitive.bitsAt(graph.tape.cells, cell + slot.offset);
                if (value == slot.primitive.bitsAt(defaults.cells, slot.offset)) continue;
            }
            hash = Hashing.mix(Hashing.mix(hash, slot.nameHash), value);
        }
        return hash;
    }

    private long reference(int ref) {
        int target = graph.targets[ref];
        return target >= 0 ? identities[target] : table.hashOfLeaf(graph.tape.refs[ref]);
    }

    @Override
    int edgeCount(int node) {
        return graph.refStart[node + 1] - graph.refStart[node];
    }

    @Override
    int follow(int node, int edge) {
        int target = graph.targets[graph.refStart[node] + edge];
        return target >= 0 && isValue[target] ? target : Graph.NO_NODE;
    }

    @Override
    void finish(int node) {
        identities[node] = contents(node);
    }
}
