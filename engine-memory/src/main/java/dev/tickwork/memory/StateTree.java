package dev.tickwork.memory;

import dev.tickwork.memory.internal.TreeReader;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a state by name, one object at a time, for a tool. A label is one step of a path as {@link Difference} writes
 * it, such as {@code .health} or {@code [3]}, so a path is its labels joined, less the first dot. Objects may be shared
 * and may form cycles. A reader is not thread-safe.
 */
public final class StateTree {
    /** What {@link #child} returns for a label that an object does not have. */
    public static final Object ABSENT = new Object();

    private final TreeReader reader = new TreeReader();

    public StateTree() {}

    /** Returns whether a value has no children: null, a boxed primitive, a string, an enum, a class or a handle. */
    public static boolean isLeaf(@Nullable Object value) {
        return TreeReader.isLeaf(value);
    }

    /** Returns a leaf as short text, or the type of any other value. */
    public static String show(@Nullable Object value) {
        return TreeReader.show(value);
    }

    /** Returns what an object holds, by label, with primitives boxed. A leaf holds nothing. */
    public Map<String, @Nullable Object> children(@Nullable Object owner) {
        return TreeReader.children(owner);
    }

    /** Returns one of the {@link #children}, or {@link #ABSENT}. It is quick for fields, arrays and lists. */
    public @Nullable Object child(@Nullable Object owner, String label) {
        return TreeReader.child(owner, label, ABSENT);
    }

    /**
     * Writes what an object holds, by name, without boxing its fields. Bytes, shorts and chars are written as ints, and
     * elements have the empty name. The writer may call this again for the objects that it is given.
     */
    public void describe(Object owner, StateWriter out) {
        reader.describe(owner, out);
    }
}
