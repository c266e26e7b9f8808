package dev.tickwork.memory.internal;

import java.util.function.IntToLongFunction;

/** Finds the field that holds most of a state that is past a limit. */
final class Bulk {
    /** A chain of objects is named by its first links. */
    private static final int MAX_DEPTH = 20;

    /** A string of more characters than this is to blame by itself. */
    private static final int LONG_TEXT = 1 << 21;

    private Bulk() {}

    /** Returns its path, given what each node itself counts towards the limit. Nodes are weighed once each, in order. */
    static String pathIn(Graph graph, IntToLongFunction weigh) {
        long[] totals = new long[graph.count];
        for (int node = 0; node < graph.count; node++) totals[node] = weigh.applyAsLong(node);
        for (int node = graph.count - 1; node >= 0; node--) {
            for (int child = graph.foundBefore[node]; child < childrenEnd(graph, node); child++)
                totals[node] += totals[child];
        }
        int node = 0;
        for (int depth = 0; depth < MAX_DEPTH; depth++) {
            int heaviest = -1;
            long own = totals[node];
            for (int child = graph.foundBefore[node]; child < childrenEnd(graph, node); child++) {
                own -= totals[child];
                if (heaviest < 0 || totals[child] > totals[heaviest]) heaviest = child;
            }
            // Of an object's fields the heaviest is to blame, but an element only if it outweighs all the others.
            long rival = graph.shapes[node] instanceof FieldShape ? own - 1 : totals[node] / 2;
            if (heaviest < 0 || totals[heaviest] <= rival) break;
            node = heaviest;
        }
        for (int ref = graph.refStart[node]; ref < graph.refStart[node + 1]; ref++) {
            boolean blamed = graph.tape.refs[ref] instanceof String text && text.length() > LONG_TEXT;
            if (blamed) return graph.pathTo(node, graph.tape.refs[ref]);
        }
        return graph.pathTo(node);
    }

    private static int childrenEnd(Graph graph, int node) {
        return node + 1 < graph.count ? graph.foundBefore[node + 1] : graph.count;
    }
}
