package dev.tickwork.memory.spi;

import org.jspecify.annotations.Nullable;

/**
 * Moves a list of one class's fields to and from two arrays, in the list's order. A reference takes one element of
 * {@code refs}. A long or a double takes two cells, high half first, and any other primitive takes one. Floating-point
 * values are stored as {@link Float#floatToIntBits} and {@link Double#doubleToLongBits} give them.
 */
public abstract class FieldAccess {
    protected FieldAccess() {}

    /** Returns non-zero if {@link #replace} did so for any of the references. */
    public abstract int save(Object from, int[] cells, int cellAt, @Nullable Object[] refs, int refAt);

    /** Sets the fields, final ones included. A record is left as it is. */
    public abstract void load(Object into, int[] cells, int cellAt, @Nullable Object[] refs, int refAt);

    /** Stores a reference that differs from the one there. Returns 0 if the object graph surely keeps its form. */
    public static int replace(@Nullable Object[] refs, int at, @Nullable Object value) {
        Object old = refs[at];
        refs[at] = value;
        if (old == null || old instanceof String) return value == null || value instanceof String ? 0 : 1;
        boolean leaf = old instanceof Enum || old instanceof Integer || old instanceof Float || old instanceof Long;
        return leaf && (value == null || value.getClass() == old.getClass()) ? 0 : 1;
    }
}
