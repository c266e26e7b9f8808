package dev.tickwork.web.internal.patch.java.util.stream;

import dev.tickwork.web.internal.bits.Streams;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collector;

/** Mends {@link java.util.stream.Collectors}. */
public final class TCollectors {
    private TCollectors() {}

    public static <T, A, R> Collector<T, ?, Map<Boolean, R>> partitioningBy(
            Predicate<T> test, Collector<T, A, R> each) {
        return Streams.partition(test, each);
    }

    /** TeaVM's loses the separator after an empty first part. */
    public static Collector<CharSequence, ?, String> joining(
            CharSequence between, CharSequence prefix, CharSequence suffix) {
        return Streams.joining(between, prefix, suffix);
    }
}
