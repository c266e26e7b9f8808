package dev.tickwork.memory.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every object reachable from a root, numbered breadth first, with the contents that each had when it was walked. Node
 * {@code n} owns the cells from {@code cellStart[n]} to {@code cellStart[n + 1]}, and likewise its references.
 */
public final class Graph {
    /** The target of a reference that is null or a leaf. */
    static final int NO_NODE = -1;

    /** A small game's state swells severalfold as its pools fill, and growing a graph then would allocate in play. */
    private static final int FIRST_NODES = 1024;

    final Tape tape = new Tape(new int[8 * FIRST_NODES], new Object[2 * FIRST_NODES]);
    int count;
    Object[] objects = new Object[FIRST_NODES];
    NodeShape[] shapes = new NodeShape[FIRST_NODES];
    int[] cellStart = new int[FIRST_NODES + 1];
    int[] refStart = new int[FIRST_NODES + 1];

    /** How many nodes had been found before each node's references were followed. */
    int[] foundBefore = new int[FIRST_NODES];

    /** The node that each reference leads to. */
    int[] targets = new int[2 * FIRST_NODES];

    /** The table that the nodes' classes were checked against. */
    @Nullable
    TypeTable table;

    int add(Object object, NodeShape shape) {
        if (count == objects.length) grow();
        if (objects[count] != object) objects[count] = object;
        if (shapes[count] != shape) shapes[count] = shape;
        return count++;
    }

    private void grow() {
        int room = Tape.roomFor(count);
        objects = Arrays.copyOf(objects, room);
        shapes = Arrays.copyOf(shapes, room);
        foundBefore = Arrays.copyOf(foundBefore, room);
        cellStart = Arrays.copyOf(cellStart, room + 1);
        refStart = Arrays.copyOf(refStart, room + 1);
    }

    /** Adds an object with its present contents, without following its references. */
    void record(Object object, NodeShape shape) {
        int node = add(object, shape);
        shape.capture(object, tape);
        cellStart[node + 1] = tape.cellAt;
        refStart[node + 1] = tape.refAt;
    }

    void fitTargets() {
        if (targets.length < tape.refs.length) targets = Arrays.copyOf(targets, tape.refs.length);
    }

    /**
     * Moves the references of the last walk, with their targets, to the tape's cursor, where they will probably be
     * written again. Returns an index from which on the tape holds none.
     */
    int moveRefs(int start, int end) {
        int to = tape.claimRefs(end - start);
        tape.refAt = to;
        fitTargets();
        System.arraycopy(tape.refs, start, tape.refs, to, end - start);
        System.arraycopy(targets, start, targets, to, end - start);
        return Math.max(end, to + end - start);
    }

    Tape select(int node) {
        return tape.select(cellStart[node], cellStart[node + 1], refStart[node], refStart[node + 1]);
    }

    /** Returns the shortest path to {@code child}, which is held by node {@code parent}. */
    String pathTo(int parent, @Nullable Object child) {
        List<String> labels = new ArrayList<>();
        labels.add(labelOf(parent, child));
        for (int node = parent, finder = parent; node > 0; node = finder) {
            while (finder >= node || foundBefore[finder] > node) finder--;
            labels.add(labelOf(finder, objects[node]));
        }
        Collections.reverse(labels);
        return Paths.join(labels);
    }

    String pathTo(int node) {
        return pathTo(node, null);
    }

    private String labelOf(int parent, @Nullable Object child) {
        return child == null ? "" : Entries.labelOf(shapes[parent], objects[parent], child);
    }
}
