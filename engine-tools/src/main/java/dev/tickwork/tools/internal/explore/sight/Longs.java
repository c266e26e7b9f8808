package dev.tickwork.tools.internal.explore.sight;

import java.util.Arrays;

/** A list of longs with no boxing. */
final class Longs {
    private long[] values = new long[64];
    private int size;

    void add(long value) {
        if (size == values.length) values = Arrays.copyOf(values, 2 * size);
        values[size++] = value;
    }

    /** Returns the values, and forgets them. */
    long[] take() {
        long[] taken = Arrays.copyOf(values, size);
        size = 0;
        return taken;
    }
}
