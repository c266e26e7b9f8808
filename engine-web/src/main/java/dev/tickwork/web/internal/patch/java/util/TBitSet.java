package dev.tickwork.web.internal.patch.java.util;

import java.util.BitSet;
import java.util.stream.IntStream;

/** Mends {@link BitSet}. */
public class TBitSet {
    int[] data = {};
    int length;

    private TBitSet() {}

    public long[] toLongArray() {
        long[] words = new long[(length + 63) / 64];
        for (int i = 0; 32 * i < length; i++) words[i / 2] |= Integer.toUnsignedLong(data[i]) << (32 * (i % 2));
        return words;
    }

    public int previousSetBit(int from) {
        return original$previousSetBit(Math.min(from, length - 1));
    }

    public IntStream stream() {
        BitSet bits = (BitSet) (Object) this;
        int[] indexes = new int[bits.cardinality()];
        for (int i = 0; i < indexes.length; i++) indexes[i] = bits.nextSetBit(i == 0 ? 0 : indexes[i - 1] + 1);
        return IntStream.of(indexes);
    }

    private native int original$previousSetBit(int from);
}
