package dev.tickwork.memory.internal;

import java.util.Arrays;

/** Undoes what a game's comparators and keys did to the state when the engine called them, such as counting calls. */
final class SideEffects {
    private SideEffects() {}

    /** Writes the recorded contents back into the objects that differ from them. It tells no {@code Restorable}. */
    static void undo(Graph graph) {
        Tape now = new Tape();
        // Refilling a hashed collection needs its keys as they were, and calls them, which may change more.
        restoreChanged(graph, false, now);
        if (restoreChanged(graph, true, now)) {
            restoreChanged(graph, true, now);
            restoreChanged(graph, false, now);
        }
    }

    private static boolean restoreChanged(Graph graph, boolean hashed, Tape now) {
        boolean any = false;
        for (int node = 0; node < graph.count; node++) {
            NodeShape shape = graph.shapes[node];
            Object object = graph.objects[node];
            if (shape.hashed != hashed || shape.isValue(object)) continue;
            now.rewind();
            shape.capture(object, now);
            if (matches(now, graph.select(node))) continue;
            shape.restore(object, graph.select(node));
            any = true;
        }
        return any;
    }

    private static boolean matches(Tape now, Tape saved) {
        if (now.refAt != saved.refsLeft()) return false;
        for (int ref = 0; ref < now.refAt; ref++) {
            if (now.refs[ref] != saved.refs[saved.refAt + ref]) return false;
        }
        return Arrays.equals(now.cells, 0, now.cellAt, saved.cells, saved.cellAt, saved.cellEnd);
    }
}
