package dev.tickwork.memory.spi;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moves a list of one class's fields to and from two arrays, in the list's order. A reference takes one element of
 * {@code refs}. A long or a double takes two cells, high half first, and any other primitive takes one. Floating-point
 * values are stored as {@link Float#floatToIntBits} and {@link Double#doubleToLongBits} give them.
 */
public abstract class FieldAccess {
    /** The bit that {@link #replace} sets if the object graph may have changed its form. */
    public static final int REWIRED = 2;

    protected FieldAccess() {}

    /** Returns the bits that {@link #replace} gave for the references that differed, or 0 if none did. */
    public abstract int save(Object from, int[] cells, int cellAt, @Nullable Object[] refs, int refAt);

    /** Sets the fields, final ones included. A record is left as it is. */
    public abstract void load(Object into, int[] cells, int cellAt, @Nullable Object[] refs, int refAt);

    /**
     * Saves the primitives of up to 32 objects, from {@code from} to {@code to}, end to end. For each object whose
     * references differ it sets the bit {@code 1 << index} in the result, and the caller must {@link #save} that one.
     */
    public int saveAll(
            @Nullable Object[] objects,
            int[] cells,
            int cellAt,
            @Nullable Object[] refs,
            int refAt,
            int from,
            int to,
            int cellsEach,
            int refsEach) {
        int differing = 0;
        for (int i = 0; i < to - from; i++) {
            Object object = Objects.requireNonNull(objects[from + i]);
            if (save(object, cells, cellAt + i * cellsEach, refs, refAt + i * refsEach) != 0)
                differing |= 1 << (from + i);
        }
        return differing;
    }

    public int compareAll(Object[] o, int[] c, int a, Object[] r, int b, int d, int e, int f, int g) {
        return 0;
    }
    /** The reverse of {@link #saveAll}. The caller must {@link #load} each object that has its bit in the result. */
    public int loadAll(
            @Nullable Object[] objects,
            int[] cells,
            int cellAt,
            @Nullable Object[] refs,
            int refAt,
            int from,
            int to,
            int cellsEach,
            int refsEach) {
        for (int i = 0; i < to - from; i++) {
            load(Objects.requireNonNull(objects[from + i]), cells, cellAt + i * cellsEach, refs, refAt + i * refsEach);
        }
        return 0;
    }

    /** Stores a reference that differs from the one there. Returns 1, or {@link #REWIRED}. */
    public static int replace(@Nullable Object[] refs, int at, @Nullable Object value) {
        Object old = refs[at];
        refs[at] = value;
        if (old == null || old instanceof String) return value == null || value instanceof String ? 1 : REWIRED;
        boolean leaf = old instanceof Enum || old instanceof Integer || old instanceof Float || old instanceof Long;
        return leaf && (value == null || value.getClass() == old.getClass()) ? 1 : REWIRED;
    }
}
