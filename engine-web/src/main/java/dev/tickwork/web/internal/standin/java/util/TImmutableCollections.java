package dev.tickwork.web.internal.standin.java.util;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The lists of {@code List.of} and {@code Stream.toList}. A save tells them apart by how they answer about null. */
public final class TImmutableCollections {
    private static final List<Object> EMPTY = new FixedList(new Object[0], false);

    private TImmutableCollections() {}

    /** Takes the array for its own. */
    public static List<Object> listOf(Object... elements) {
        for (Object element : elements) Objects.requireNonNull(element);
        return elements.length == 0 ? EMPTY : new FixedList(elements, false);
    }

    public static List<Object> copyOf(Collection<?> elements) {
        return elements instanceof FixedList list && !list.takesNull ? list : listOf(elements.toArray());
    }

    public static List<Object> listTakingNull(Object[] elements) {
        return new FixedList(elements, true);
    }

    private static final class FixedList extends AbstractList<Object> implements RandomAccess {
        private final Object[] elements;
        private final boolean takesNull;

        FixedList(Object[] elements, boolean takesNull) {
            this.elements = elements;
            this.takesNull = takesNull;
        }

        @Override
        public Object get(int index) {
            return elements[index];
        }

        @Override
        public int size() {
            return elements.length;
        }

        @Override
        public boolean contains(@Nullable Object element) {
            return indexOf(element) >= 0;
        }

        @Override
        public int indexOf(@Nullable Object element) {
            return super.indexOf(takesNull ? element : Objects.requireNonNull(element));
        }

        @Override
        public int lastIndexOf(@Nullable Object element) {
            return super.lastIndexOf(takesNull ? element : Objects.requireNonNull(element));
        }

        @Override
        public List<Object> subList(int from, int to) {
            if (from >= 0 && to <= size() && from > to) throw new IllegalArgumentException();
            Objects.checkFromToIndex(from, to, size());
            return new FixedList(Arrays.copyOfRange(elements, from, to), takesNull);
        }

        @Override
        public boolean addAll(Collection<?> added) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean addAll(int index, Collection<?> added) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean remove(@Nullable Object element) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean removeAll(Collection<?> unwanted) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean retainAll(Collection<?> wanted) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean removeIf(Predicate<? super Object> unwanted) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void replaceAll(UnaryOperator<Object> change) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void sort(@Nullable Comparator<? super Object> order) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void clear() {
            throw new UnsupportedOperationException();
        }
    }
}
