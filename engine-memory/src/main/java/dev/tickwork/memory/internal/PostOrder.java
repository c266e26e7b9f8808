package dev.tickwork.memory.internal;

import java.util.Arrays;

/** A depth-first search over numbered nodes that keeps its own stack, so that depth costs no call frames. */
abstract class PostOrder {
    private static final byte NEW = 0, OPEN = 1, FINISHED = 2;

    private byte[] marks = {};

    /** Pairs of a node and its next edge. */
    private int[] stack = new int[32];

    abstract int edgeCount(int node);

    /** Returns where an edge leads, or a negative number to pass over it. Called once for each edge. */
    abstract int follow(int node, int edge);

    /** Called once for each node, after all that it leads to, apart from those in a cycle with it. */
    abstract void finish(int node);

    final void reset(int nodeCount) {
        if (marks.length < nodeCount) marks = new byte[Tape.roomFor(nodeCount)];
        else Arrays.fill(marks, 0, nodeCount, NEW);
    }

    /** Whether the search has entered the node and not yet left it: an edge to it closes a cycle. */
    final boolean isOpen(int node) {
        return marks[node] == OPEN;
    }

    final boolean isNew(int node) {
        return marks[node] == NEW;
    }

    final void visit(int start) {
        if (marks[start] != NEW) return;
        int top = push(0, start);
        while (top > 0) {
            int node = stack[top - 2];
            int edge = stack[top - 1]++;
            if (edge < edgeCount(node)) {
                int next = follow(node, edge);
                if (next >= 0 && marks[next] == NEW) top = push(top, next);
            } else {
                finish(node);
                marks[node] = FINISHED;
                top -= 2;
            }
        }
    }

    private int push(int top, int node) {
        if (top == stack.length) stack = Arrays.copyOf(stack, 2 * top);
        stack[top] = node;
        stack[top + 1] = 0;
        marks[node] = OPEN;
        return top + 2;
    }
}
