package dev.tickwork.web.internal.patch.java.util;

import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Mends {@link java.util.Arrays}. */
public final class TArrays {
    private TArrays() {}

    static void checkInBounds(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException();
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException();
    }

    public static Stream<Object> stream(Object[] array, int from, int to) {
        return original$stream(array, Objects.checkFromToIndex(from, to, array.length), to);
    }

    private static native Stream<Object> original$stream(Object[] array, int from, int to);

    public static IntStream stream(int[] array, int from, int to) {
        return original$stream(array, Objects.checkFromToIndex(from, to, array.length), to);
    }

    private static native IntStream original$stream(int[] array, int from, int to);

    public static LongStream stream(long[] array, int from, int to) {
        return original$stream(array, Objects.checkFromToIndex(from, to, array.length), to);
    }

    private static native LongStream original$stream(long[] array, int from, int to);

    public static DoubleStream stream(double[] array, int from, int to) {
        return original$stream(array, Objects.checkFromToIndex(from, to, array.length), to);
    }

    private static native DoubleStream original$stream(double[] array, int from, int to);
}
