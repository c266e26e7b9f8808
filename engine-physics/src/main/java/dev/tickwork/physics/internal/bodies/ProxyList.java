package dev.tickwork.physics.internal.bodies;

import java.util.Arrays;

/** A growable list whose array is open to the loops that run every step. */
public final class ProxyList {
    public Proxy[] items = new Proxy[0];
    public int size;

    public void reserve(int capacity) {
        if (items.length < capacity) items = Arrays.copyOf(items, capacity);
    }

    public void add(Proxy proxy) {
        if (size == items.length) reserve(Math.max(64, size * 2));
        // Storing a reference costs a write barrier, and from step to step it is mostly there already.
        if (items[size] != proxy) items[size] = proxy;
        size++;
    }

    public boolean contains(Proxy proxy) {
        for (int i = 0; i < size; i++) {
            if (items[i] == proxy) return true;
        }
        return false;
    }

    /** Sorts by the order in which bodies were added. A Shell sort, since the JDK's sorts make garbage. */
    public void sort() {
        int gap = 1;
        while (gap < size / 3) gap = gap * 3 + 1;
        for (; gap > 0; gap /= 3) {
            for (int i = gap; i < size; i++) {
                Proxy moved = items[i];
                int at = i;
                for (; at >= gap && items[at - gap].order > moved.order; at -= gap) items[at] = items[at - gap];
                items[at] = moved;
            }
        }
    }
}
