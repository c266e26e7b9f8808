package dev.tickwork.physics.internal.movement;

import java.util.Arrays;

/** A priority queue of cells. Equal keys come out by cell number, so no path depends on how the heap is laid out. */
public final class CellHeap {
    private long[] keys = {};
    private int[] cells = {};
    private int size;

    public void reset(int capacity) {
        size = 0;
        if (keys.length < capacity) grow(capacity);
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void push(long key, int cell) {
        if (size == keys.length) grow(size * 2 + 16);
        int at = size++;
        for (int parent = (at - 1) / 2; at > 0 && isAfter(parent, key, cell); parent = (at - 1) / 2) {
            put(at, keys[parent], cells[parent]);
            at = parent;
        }
        put(at, key, cell);
    }

    public int pop() {
        int top = cells[0];
        long key = keys[--size];
        int cell = cells[size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && isAfter(child, keys[child + 1], cells[child + 1])) child++;
            if (isAfter(child, key, cell)) break;
            put(at, keys[child], cells[child]);
            at = child;
        }
        put(at, key, cell);
        return top;
    }

    private boolean isAfter(int at, long key, int cell) {
        return keys[at] != key ? keys[at] > key : cells[at] > cell;
    }

    private void put(int at, long key, int cell) {
        keys[at] = key;
        cells[at] = cell;
    }

    private void grow(int capacity) {
        keys = Arrays.copyOf(keys, capacity);
        cells = Arrays.copyOf(cells, capacity);
    }
}
