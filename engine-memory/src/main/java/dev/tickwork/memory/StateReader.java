package dev.tickwork.memory;

import org.jspecify.annotations.Nullable;

/**
 * Gives a {@link Container} back what it wrote to a {@link StateWriter}, in the same order. Reading past the end, or an
 * object of the wrong class, throws.
 */
public interface StateReader {
    boolean readBoolean();

    int readInt();

    /**
     * Reads an int that counts values still to come. It is checked to be neither negative nor more than what remains,
     * so an array of that length is safe to allocate.
     */
    int readCount();

    long readLong();

    float readFloat();

    double readDouble();

    /** Reads an object that must not be null. */
    <T> T readObject(Class<T> type);

    <T> @Nullable T readNullable(Class<T> type);

    default void readInts(int[] into, int count) {
        for (int i = 0; i < count; i++) into[i] = readInt();
    }

    default void readLongs(long[] into, int count) {
        for (int i = 0; i < count; i++) into[i] = readLong();
    }

    default void readFloats(float[] into, int count) {
        for (int i = 0; i < count; i++) into[i] = readFloat();
    }

    /** Reads objects, which may be null, into the start of an array whose element type they must fit. */
    void readObjects(@Nullable Object[] into, int count);

    /**
     * Returns whether anything is left to read. A container grows without changing old hashes by writing its new values
     * last, and only when they differ from their defaults.
     */
    default boolean hasMore() {
        return false;
    }
}
