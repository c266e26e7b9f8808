package dev.tickwork.web.internal.patch.java.util;

import org.jspecify.annotations.Nullable;

/** Mends {@link java.util.ArrayDeque}. */
public class TArrayDeque {
    @Nullable
    Object[] array = {};

    int head;

    private TArrayDeque() {}

    /** Always closes the gap from the head's side, and says so. The iterators lose their place with the other. */
    boolean removeAt(int index) {
        for (int i = index; i != head; ) {
            int before = (i == 0 ? array.length : i) - 1;
            array[i] = array[before];
            i = before;
        }
        array[head] = null;
        head = head + 1 == array.length ? 0 : head + 1;
        return false;
    }
}
