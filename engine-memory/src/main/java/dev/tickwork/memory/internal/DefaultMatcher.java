package dev.tickwork.memory.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the added reference fields in a {@link Graph} that hold their defaults, without garbage. */
final class DefaultMatcher {
    private final TypeTable table;
    private final Graph graph;

    /** How many references lead to each node, up to 2. Counted only when a default is a mutable object. */
    private byte[] holders = {};

    private boolean counted;

    DefaultMatcher(TypeTable table, Graph graph) {
        this.table = table;
        this.graph = graph;
    }

    /** Forgets the graph's last walk. */
    void reset() {
        counted = false;
    }

    boolean holdsDefault(int node, Slot slot, Defaults defaults) {
        return matches(graph.refStart[node] + slot.offset, defaults.refs[slot.offset], node);
    }

    /** Sets the flags of the nodes that are there only as the defaults of this node's fields. Returns whether any are. */
    boolean markDefaults(int node, FieldShape shape, boolean[] flags) {
        Defaults defaults = shape.defaults();
        boolean any = false;
        for (Slot slot : shape.added) {
            if (slot.primitive == null
                    && defaults.refs[slot.offset] instanceof Template template
                    && !template.constant
                    && holdsDefault(node, slot, defaults)) {
                mark(graph.targets[graph.refStart[node] + slot.offset], template, flags);
                any = true;
            }
        }
        return any;
    }

    private void mark(int node, Template template, boolean[] flags) {
        flags[node] = true;
        for (int i = 0; i < template.refs.length; i++) {
            if (template.refs[i] instanceof Template part) mark(graph.targets[graph.refStart[node] + i], part, flags);
        }
    }

    private boolean matches(int ref, @Nullable Object expected, int owner) {
        int node = graph.targets[ref];
        if (expected == Template.OWNER) return node == owner;
        if (!(expected instanceof Template template)) {
            Object actual = graph.tape.refs[ref];
            return actual == expected || (node < 0 && table.hashOfLeaf(actual) == table.hashOfLeaf(expected));
        }
        if (node < 0 || graph.shapes[node] != template.shape) return false;
        int first = graph.refStart[node];
        int[] cells = template.cells;
        if (graph.refStart[node + 1] - first != template.refs.length
                || !Arrays.equals(
                        graph.tape.cells, graph.cellStart[node], graph.cellStart[node + 1], cells, 0, cells.length)) {
            return false;
        }
        for (int i = 0; i < template.refs.length; i++) {
            if (!matches(first + i, template.refs[i], owner)) return false;
        }
        return template.constant || !isShared(node);
    }

    private boolean isShared(int node) {
        if (!counted) {
            counted = true;
            if (holders.length < graph.count) holders = new byte[Tape.roomFor(graph.count)];
            Arrays.fill(holders, 0, graph.count, (byte) 0);
            holders[0] = 1;
            for (int ref = 0; ref < graph.refStart[graph.count]; ref++) {
                int target = graph.targets[ref];
                if (target >= 0 && holders[target] < 2) holders[target]++;
            }
        }
        return holders[node] > 1;
    }
}
