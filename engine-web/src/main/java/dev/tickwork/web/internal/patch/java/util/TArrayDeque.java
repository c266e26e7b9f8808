package dev.tickwork.web.internal.patch.java.util;

import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Mends {@link java.util.ArrayDeque}. */
public class TArrayDeque {
    @Nullable
    Object[] array = {};

    int head;

    int tail;

    private TArrayDeque() {}

    /** Refuses a null, as every other way of adding does. */
    void new$(Collection<?> elements) {
        array = new Object[elements.isEmpty() ? 8 : elements.size() + 1];
        for (Object element : elements) array[tail++] = Objects.requireNonNull(element);
    }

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
