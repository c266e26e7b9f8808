package dev.tickwork.memory.internal;

import dev.tickwork.memory.Difference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares two states side by side, breadth first, so that each object is named by its shortest path. */
public final class GraphDiff {
    private static final String ABSENT = "(absent)";

    /** Two objects that stand in the same place. Equal when they are the very same two. */
    private static final class Pair {
        final Object expected;
        final Object actual;
        final @Nullable Pair parent;
        final String label;

        Pair(Object expected, Object actual, @Nullable Pair parent, String label) {
            this.expected = expected;
            this.actual = actual;
            this.parent = parent;
            this.label = label;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Pair pair && pair.expected == expected && pair.actual == actual;
        }

        @Override
        public int hashCode() {
            return 31 * System.identityHashCode(expected) + System.identityHashCode(actual);
        }
    }

    private final TypeTable table;
    private final int limit;
    private final List<Difference> differences = new ArrayList<>();
    private final Deque<Pair> queue = new ArrayDeque<>();
    private final Set<Pair> seen = new HashSet<>();
    private final IdentityHashMap<Object, Pair> byExpected = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Pair> byActual = new IdentityHashMap<>();

    private GraphDiff(TypeTable table, int limit) {
        this.table = table;
        this.limit = limit;
    }

    /** Compares two roots that a {@link Walker} has accepted. */
    public static List<Difference> between(Object expected, Object actual, int limit, TypeTable table) {
        GraphDiff diff = new GraphDiff(table, limit);
        diff.compare(null, "", expected, actual);
        while (!diff.queue.isEmpty() && diff.differences.size() < limit) diff.compareContents(diff.queue.remove());
        return List.copyOf(diff.differences);
    }

    private void compareContents(Pair pair) {
        NodeShape shape = (NodeShape) table.shapeOf(pair.expected.getClass());
        boolean primitives = shape instanceof ArrayShape array && array.primitive != null;
        if (primitives && Objects.deepEquals(pair.expected, pair.actual)) return;
        Map<String, @Nullable Object> expected = Entries.of(shape, pair.expected);
        Map<String, @Nullable Object> actual = Entries.of(shape, pair.actual);
        expected.forEach((label, value) -> {
            if (actual.containsKey(label)) compare(pair, label, value, actual.get(label));
            else report(pair, label, Paths.show(value), ABSENT);
        });
        actual.forEach((label, value) -> {
            if (!expected.containsKey(label)) report(pair, label, ABSENT, Paths.show(value));
        });
    }

    private void compare(@Nullable Pair parent, String label, @Nullable Object expected, @Nullable Object actual) {
        if (expected == null || actual == null) {
            if (expected != actual) report(parent, label, Paths.show(expected), Paths.show(actual));
            return;
        }
        Shape shape = table.shapeOf(expected.getClass());
        if (shape != table.shapeOf(actual.getClass())) {
            report(parent, label, showWithType(expected), showWithType(actual));
        } else if (shape instanceof LeafShape leaf) {
            if (!leaf.text(expected, table).equals(leaf.text(actual, table))) {
                report(parent, label, Paths.show(expected), Paths.show(actual));
            }
        } else {
            compareNodes((NodeShape) shape, new Pair(expected, actual, parent, label));
        }
    }

    private void compareNodes(NodeShape shape, Pair pair) {
        if (!shape.isValue(pair.expected)) {
            Pair expectedBefore = byExpected.get(pair.expected);
            Pair actualBefore = byActual.get(pair.actual);
            if (!Objects.equals(expectedBefore, actualBefore)) {
                report(pair.parent, pair.label, sharing(expectedBefore, pair), sharing(actualBefore, pair));
                return;
            }
            byExpected.putIfAbsent(pair.expected, pair);
            byActual.putIfAbsent(pair.actual, pair);
        }
        if (seen.add(pair)) queue.add(pair);
    }

    private static String sharing(@Nullable Pair before, Pair pair) {
        if (before == null) return "another " + Paths.typeOf(pair.expected);
        return before.parent == null ? "the root" : "the object at " + path(before.parent, before.label);
    }

    private static String showWithType(Object value) {
        String type = Paths.typeOf(value);
        String shown = Paths.show(value);
        return shown.startsWith(type) ? shown : type + " " + shown;
    }

    private void report(@Nullable Pair parent, String label, String expected, String actual) {
        if (differences.size() < limit) differences.add(new Difference(path(parent, label), expected, actual));
    }

    private static String path(@Nullable Pair parent, String label) {
        if (parent == null) return "(root)";
        List<String> labels = new ArrayList<>(List.of(label));
        for (Pair step = parent; step.parent != null; step = step.parent) labels.add(step.label);
        Collections.reverse(labels);
        return Paths.join(labels);
    }
}
