package dev.tickwork.rigid.internal.model;

import java.util.Arrays;
import java.util.Comparator;

/** A list that makes no garbage, even to sort. Clearing it keeps its old elements alive until they are replaced. */
public final class Bag<T> {
    private Object[] items = new Object[64];
    private int size;

    public int size() {
        return size;
    }

    @SuppressWarnings("unchecked") // Only add puts anything in.
    public T get(int index) {
        return (T) items[index];
    }

    public void add(T item) {
        if (size == items.length) items = Arrays.copyOf(items, 2 * size);
        // Lists are mostly refilled with what they held, and skipping the store skips the collector's barrier.
        if (items[size] != item) items[size] = item;
        size++;
    }

    public void reserve(int capacity) {
        if (capacity > items.length) items = Arrays.copyOf(items, capacity);
    }

    public T pop() {
        return get(--size);
    }

    /** Removes an element that is there, keeping the order of the rest, and returns where it was. */
    public int remove(T item) {
        int at = size - 1;
        while (items[at] != item) at--;
        System.arraycopy(items, at + 1, items, at, --size - at);
        return at;
    }

    public void removeFirst(int count) {
        size -= count;
        System.arraycopy(items, count, items, 0, size);
    }

    /** Shortens the list. What it loses can still be read, until it is overwritten. */
    public void truncate(int length) {
        size = length;
    }

    public void clear() {
        size = 0;
    }

    /** Is Shell's sort, which needs no second array. Equal elements end in no fixed order. */
    public void sort(Comparator<T> order) {
        for (int gap = size / 3 + 1; ; gap = gap / 3 + 1) {
            for (int i = gap; i < size; i++) {
                T item = get(i);
                int at = i;
                for (; at >= gap && order.compare(get(at - gap), item) > 0; at -= gap) items[at] = items[at - gap];
                items[at] = item;
            }
            if (gap == 1) return;
        }
    }
}
