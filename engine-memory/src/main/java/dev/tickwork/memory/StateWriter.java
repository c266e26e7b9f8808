package dev.tickwork.memory;

import org.jspecify.annotations.Nullable;

/**
 * Takes a {@link Container}'s logical form. Values are stored by position; names appear only in paths and differences.
 * A name written several times is shown as {@code name[0]}, {@code name[1]}, and the empty name as {@code [0]}.
 *
 * <p>The array methods write the first {@code count} elements but not the count: write that first, with {@link
 * #writeInt}.
 */
public interface StateWriter {
    void writeBoolean(String name, boolean value);

    void writeInt(String name, int value);

    void writeLong(String name, long value);

    void writeFloat(String name, float value);

    void writeDouble(String name, double value);

    /** Writes a reference to any state object, which becomes part of the state. */
    void writeObject(String name, @Nullable Object value);

    /** Writes an int and then an object, which paths show together as {@code name[key]}. */
    default void writeEntry(String name, int key, @Nullable Object value) {
        writeInt(name, key);
        writeObject(name, value);
    }

    default void writeInts(String name, int[] values, int count) {
        for (int i = 0; i < count; i++) writeInt(name, values[i]);
    }

    default void writeLongs(String name, long[] values, int count) {
        for (int i = 0; i < count; i++) writeLong(name, values[i]);
    }

    default void writeFloats(String name, float[] values, int count) {
        for (int i = 0; i < count; i++) writeFloat(name, values[i]);
    }

    default void writeObjects(String name, @Nullable Object[] values, int count) {
        for (int i = 0; i < count; i++) writeObject(name, values[i]);
    }
}
