package dev.tickwork.tools.internal.inspect.state;

import dev.tickwork.memory.StateTree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What an object holds, in order. A label is one step of a path, such as {@code .health} or {@code [3]}. One of these
 * can be a value itself, as a crowd's member is. It is good until the state changes.
 */
public sealed interface Members {
    int size();

    String label(int index);

    @Nullable
    Object value(int index);

    /** Returns the value with a label, or {@link StateTree#ABSENT}. */
    @Nullable
    Object get(String label);

    /** Values with names. */
    record Named(String type, List<String> labels, List<@Nullable Object> values) implements Members {
        Named(String type) {
            this(type, new ArrayList<>(), new ArrayList<>());
        }

        Named add(String label, @Nullable Object value) {
            labels.add(label);
            values.add(value);
            return this;
        }

        @Override
        public int size() {
            return labels.size();
        }

        @Override
        public String label(int index) {
            return labels.get(index);
        }

        @Override
        public @Nullable Object value(int index) {
            return values.get(index);
        }

        @Override
        public @Nullable Object get(String label) {
            int index = labels.indexOf(label);
            return index < 0 ? StateTree.ABSENT : values.get(index);
        }
    }

    /** Values with numbers, which are read only when they are asked for. The numbers rise, and may have gaps. */
    record Numbered(int size, IntUnaryOperator numbers, IntFunction<@Nullable Object> values) implements Members {
        Numbered(int size, IntFunction<@Nullable Object> values) {
            this(size, index -> index, values);
        }

        @Override
        public String label(int index) {
            return "[" + numbers.applyAsInt(index) + "]";
        }

        @Override
        public @Nullable Object value(int index) {
            return values.apply(index);
        }

        @Override
        public @Nullable Object get(String label) {
            int index = indexOf(label);
            return index < 0 ? StateTree.ABSENT : value(index);
        }

        /** Returns where a label stands, or -1. */
        public int indexOf(String label) {
            int end = label.length() - 1;
            if (end < 2 || end > 10 || label.charAt(0) != '[') return -1;
            for (int i = 1; i < end; i++) {
                if (label.charAt(i) < '0' || label.charAt(i) > '9') return -1;
            }
            return indexOf(Integer.parseInt(label, 1, end, 10));
        }

        int indexOf(int number) {
            int low = 0;
            for (int high = size; low < high; ) {
                int middle = (low + high) >>> 1;
                if (numbers.applyAsInt(middle) < number) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low < size && numbers.applyAsInt(low) == number ? low : -1;
        }
    }
}
