package dev.tickwork.memory.internal;

import dev.tickwork.memory.Restorable;
import dev.tickwork.memory.StateException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a {@link Graph} back into the objects it was recorded from. */
final class GraphRestorer extends Refiller {
    /** Set only during a restore, so that a snapshot that is dropped can be collected. */
    private @Nullable Graph current;

    /** The sets, the maps and the objects with caches. */
    private int[] late = {};

    private int lateCount;

    void restore(Graph graph) {
        Object[] objects = graph.objects;
        NodeShape[] shapes = graph.shapes;
        int count = graph.count;
        lateCount = 0;
        for (int node = 0; node < count; node++) {
            NodeShape shape = shapes[node];
            if (!shape.keyed) shape.restore(objects[node], graph.select(node));
            if (shape.keyed || shape.restorable) {
                if (lateCount == late.length) late = Arrays.copyOf(late, Tape.roomFor(lateCount));
                late[lateCount++] = node;
            }
        }
        current = graph;
        try {
            clear();
            for (int i = lateCount - 1; i >= 0; i--) {
                int node = late[i];
                if (shapes[node].hashed) add(node);
                else if (shapes[node].keyed) shapes[node].restore(objects[node], graph.select(node));
            }
            finish();
        } finally {
            current = null;
        }
    }

    private Graph graph() {
        return Objects.requireNonNull(current);
    }

    @Override
    Object object(int node) {
        return graph().objects[node];
    }

    @Override
    NodeShape shape(int node) {
        return graph().shapes[node];
    }

    @Override
    Tape select(int node) {
        return graph().select(node);
    }

    @Override
    StateException fault(int node, RuntimeException cause) {
        return unfillable(graph().pathTo(node), cause);
    }

    @Override
    boolean afterRestore() {
        boolean any = false;
        for (int i = lateCount - 1; i >= 0; i--) {
            if (!shape(late[i]).restorable) continue;
            tell((Restorable) object(late[i]));
            any = true;
        }
        return any;
    }
}
