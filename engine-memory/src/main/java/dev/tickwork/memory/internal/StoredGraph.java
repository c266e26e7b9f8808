package dev.tickwork.memory.internal;

/** Bytes taken apart, with every index checked and no class yet looked up. Laid out as a {@link Graph} is. */
final class StoredGraph {
    /** The target of a null reference. A node is its own number, and leaf {@code n} is {@code FIRST_LEAF - n}. */
    static final int NULL = -1;

    static final int FIRST_LEAF = -2;

    final StoredType[] types;
    final int[] leafTypes;
    final String[] leafTexts;
    final int[] nodeTypes;
    final int[] cellStart;
    final int[] refStart;
    final int[] cells;
    final int[] targets;

    StoredGraph(int typeCount, int leafCount, int nodeCount, int cellCount, int refCount) {
        types = new StoredType[typeCount];
        leafTypes = new int[leafCount];
        leafTexts = new String[leafCount];
        nodeTypes = new int[nodeCount];
        cellStart = new int[nodeCount + 1];
        refStart = new int[nodeCount + 1];
        cells = new int[cellCount];
        targets = new int[refCount];
    }

    int cellCount(int node) {
        return cellStart[node + 1] - cellStart[node];
    }

    int refCount(int node) {
        return refStart[node + 1] - refStart[node];
    }

    int target(int node, int ref) {
        return targets[refStart[node] + ref];
    }
}
