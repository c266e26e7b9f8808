package dev.tickwork.web.internal.standin.java.util;

import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A binary heap that gives up equal elements in the JVM's order, on which a path search's result depends. */
public class TPriorityQueue<E> extends AbstractQueue<E> {
    private final List<E> heap = new ArrayList<>();
    private final @Nullable Comparator<? super E> order;
    private int changes;

    public TPriorityQueue() {
        this(1, null);
    }

    public TPriorityQueue(int capacity) {
        this(capacity, null);
    }

    public TPriorityQueue(@Nullable Comparator<? super E> order) {
        this(1, order);
    }

    public TPriorityQueue(int capacity, @Nullable Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = order;
    }

    public TPriorityQueue(TPriorityQueue<? extends E> elements) {
        this((Collection<? extends E>) elements);
    }

    public TPriorityQueue(SortedSet<? extends E> elements) {
        this((Collection<? extends E>) elements);
    }

    @SuppressWarnings("unchecked") // Their comparator is taken on trust, as on the JVM.
    public TPriorityQueue(Collection<? extends E> elements) {
        order = (Comparator<? super E>)
                (elements instanceof SortedSet<?> set
                        ? set.comparator()
                        : elements instanceof TPriorityQueue<?> queue ? queue.order : null);
        for (E element : elements) heap.add(Objects.requireNonNull(element));
        rebuild();
    }

    public @Nullable Comparator<? super E> comparator() {
        return order;
    }

    @Override
    public int size() {
        return heap.size();
    }

    @Override
    public boolean offer(E element) {
        heap.add(Objects.requireNonNull(element));
        rise(heap.size() - 1);
        changes++;
        return true;
    }

    @Override
    public @Nullable E peek() {
        return heap.isEmpty() ? null : heap.get(0);
    }

    @Override
    public @Nullable E poll() {
        E least = peek();
        if (least != null) removeAt(0);
        return least;
    }

    @Override
    public void clear() {
        heap.clear();
        changes++;
    }

    @Override
    public boolean removeIf(Predicate<? super E> unwanted) {
        boolean changed = heap.removeIf(unwanted);
        if (changed) rebuild();
        return changed;
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return removeIf(unwanted::contains);
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeIf(element -> !wanted.contains(element));
    }

    private void rebuild() {
        for (int i = heap.size() / 2 - 1; i >= 0; i--) sink(i);
        changes++;
    }

    /** Fills the gap with the last element, and returns where that comes to rest. */
    private int removeAt(int index) {
        changes++;
        E last = heap.remove(heap.size() - 1);
        if (index == heap.size()) return index;
        heap.set(index, last);
        int place = sink(index);
        return place == index ? rise(index) : place;
    }

    private int rise(int index) {
        while (index > 0 && compare(index, (index - 1) / 2) < 0) {
            swap(index, (index - 1) / 2);
            index = (index - 1) / 2;
        }
        return index;
    }

    private int sink(int index) {
        while (2 * index + 1 < heap.size()) {
            int child = 2 * index + 1;
            if (child + 1 < heap.size() && compare(child, child + 1) > 0) child++;
            if (compare(index, child) <= 0) break;
            swap(index, child);
            index = child;
        }
        return index;
    }

    private void swap(int i, int j) {
        heap.set(i, heap.set(j, heap.get(i)));
    }

    @SuppressWarnings("unchecked") // Without a comparator, the elements must be comparable.
    private int compare(int i, int j) {
        return order != null
                ? order.compare(heap.get(i), heap.get(j))
                : ((Comparable<E>) heap.get(i)).compareTo(heap.get(j));
    }

    @Override
    public Iterator<E> iterator() {
        return new Walk();
    }

    private final class Walk implements Iterator<E> {
        /** Elements that a removal lifted into the part already walked. They come last. */
        private final ArrayDeque<E> passedOver = new ArrayDeque<>();

        private int knownChanges = changes;
        private int next;
        private @Nullable E given;
        private boolean late;

        @Override
        public boolean hasNext() {
            return next < heap.size() || !passedOver.isEmpty();
        }

        @Override
        public E next() {
            if (knownChanges != changes) throw new ConcurrentModificationException();
            late = next >= heap.size();
            E element = late ? passedOver.removeFirst() : heap.get(next++);
            given = element;
            return element;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // An equal element may be another.
        public void remove() {
            if (given == null) throw new IllegalStateException();
            if (knownChanges != changes) throw new ConcurrentModificationException();
            int index = late ? 0 : next - 1;
            while (heap.get(index) != given) index++;
            int place = removeAt(index);
            if (!late && place < index) passedOver.add(heap.get(place));
            else if (!late) next--;
            given = null;
            knownChanges = changes;
        }
    }
}
