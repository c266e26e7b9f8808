package dev.tickwork.ecs;

import java.util.Arrays;

/** Which slots have a component of one type. That is all that a query needs; the two kinds differ in where the data is. */
abstract sealed class Column permits ObjectColumn, FlatColumn {
    static final long[] NO_WORDS = {};

    final Class<?> type;
    final String label;

    long[] held = NO_WORDS;
    int size;

    Column(Class<?> type) {
        this.type = type;
        label = type.getSimpleName();
    }

    final long word(int word) {
        long[] words = held;
        return word < words.length ? words[word] : 0;
    }

    final boolean has(int slot) {
        return (word(slot >> 6) & 1L << slot) != 0;
    }

    /** Returns this as the column of objects that it must be. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Callers found it by T's class.
    final <T> ObjectColumn<T> ofObjects() {
        if (this instanceof ObjectColumn<?> objects) return (ObjectColumn<T>) objects;
        throw new IllegalArgumentException(label + " is kept in flat columns: use addRow, row and forEachRun");
    }

    /** Returns false if the slot has none. */
    final boolean remove(int slot) {
        if (!has(slot)) return false;
        held[slot >> 6] ^= 1L << slot;
        size--;
        if (this instanceof ObjectColumn<?> objects) objects.dropUnlessReusable(slot);
        return true;
    }

    final void clear() {
        if (size > 0) Arrays.fill(held, 0);
        size = 0;
    }
}
