package dev.tickwork.web.internal.bits;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** What the patches of streams share. */
public final class Streams {
    private Streams() {}

    /** TeaVM's streams count with an int. */
    public static long count(long count) {
        if (count < 0) throw new IllegalArgumentException(Long.toString(count));
        return Math.min(count, Integer.MAX_VALUE);
    }

    /** Asks about each element once, since the question may draw a random number. */
    public static <T, A, R> Collector<T, ?, Map<Boolean, R>> partition(Predicate<T> test, Collector<T, A, R> each) {
        return Collector.<T, List<A>, Map<Boolean, R>>of(
                () -> new ArrayList<>(
                        List.of(each.supplier().get(), each.supplier().get())),
                (parts, element) -> each.accumulator().accept(parts.get(test.test(element) ? 1 : 0), element),
                (a, b) -> List.of(
                        each.combiner().apply(a.get(0), b.get(0)),
                        each.combiner().apply(a.get(1), b.get(1))),
                parts -> {
                    Map<Boolean, R> result = new TreeMap<>();
                    result.put(false, each.finisher().apply(parts.get(0)));
                    result.put(true, each.finisher().apply(parts.get(1)));
                    return result;
                });
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence between, CharSequence prefix, CharSequence suffix) {
        return Collectors.collectingAndThen(
                Collectors.<CharSequence>toList(), parts -> prefix + String.join(between, parts) + suffix);
    }
}
