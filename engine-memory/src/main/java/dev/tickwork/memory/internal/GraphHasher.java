package dev.tickwork.memory.internal;

import org.jspecify.annotations.Nullable;

/**
 * Hashes a {@link Graph}. A reference to a mutable object counts as that object's rank among the mutable ones, so
 * sharing matters. A reference to an immutable one counts as the hash of its contents, so sharing does not.
 */
public final class GraphHasher extends PostOrder {
    private final TypeTable table;
    private final Graph graph;

    /** What a reference to each node counts as. */
    private long[] identities = {};

    private boolean[] isValue = {};

    public GraphHasher(TypeTable table, Graph graph) {
        this.table = table;
        this.graph = graph;
    }

    /** Returns the hash of what the graph holds now. */
    public long hash() {
        int count = graph.count;
        if (identities.length < count) {
            identities = new long[Tape.roomFor(count)];
            isValue = new boolean[identities.length];
        }
        int rank = 0;
        for (int node = 0; node < count; node++) {
            isValue[node] = graph.shapes[node].isValue(graph.objects[node]);
            if (!isValue[node]) identities[node] = ++rank;
        }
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

    private long contents(int node) {
        int cell = graph.cellStart[node];
        int cellEnd = graph.cellStart[node + 1];
        int refEnd = graph.refStart[node + 1];
        int[] cells = graph.tape.cells;
        long counts = (long) (cellEnd - cell) << 32 | (refEnd - graph.refStart[node]);
        long hash = Hashing.mix(table.nameOf(graph.shapes[node]).hash(), counts);
        for (; cell + 1 < cellEnd; cell += 2) hash = Hashing.mix(hash, Tape.longAt(cells, cell));
        if (cell < cellEnd) hash = Hashing.mix(hash, cells[cell]);
        for (int ref = graph.refStart[node]; ref < refEnd; ref++) {
            int target = graph.targets[ref];
            hash = Hashing.mix(hash, target >= 0 ? identities[target] : leaf(graph.tape.refs[ref]));
        }
        return hash;
    }

    private long leaf(@Nullable Object value) {
        if (value == null) return 0;
        LeafShape shape = (LeafShape) table.shapeOf(value.getClass());
        return Hashing.mix(table.nameOf(shape).hash(), shape.hash(value, table));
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
