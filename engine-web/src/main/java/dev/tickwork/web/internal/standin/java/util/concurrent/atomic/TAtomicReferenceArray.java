package dev.tickwork.web.internal.standin.java.util.concurrent.atomic;

import org.jspecify.annotations.Nullable;

/** A plain array, since a page has one thread. */
public class TAtomicReferenceArray<E> {
    private final @Nullable Object[] elements;

    public TAtomicReferenceArray(int length) {
        elements = new Object[length];
    }

    public final int length() {
        return elements.length;
    }

    @SuppressWarnings("unchecked") // Only an E is ever stored.
    public final @Nullable E get(int index) {
        return (E) elements[index];
    }

    public final void set(int index, @Nullable E value) {
        elements[index] = value;
    }

    public final @Nullable E getAndSet(int index, @Nullable E value) {
        E found = get(index);
        elements[index] = value;
        return found;
    }

    @SuppressWarnings("ReferenceEquality") // As the JDK's does.
    public final @Nullable E compareAndExchange(int index, @Nullable E expected, @Nullable E value) {
        E found = get(index);
        if (found == expected) elements[index] = value;
        return found;
    }
}
