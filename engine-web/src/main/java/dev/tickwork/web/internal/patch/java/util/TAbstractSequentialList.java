package dev.tickwork.web.internal.patch.java.util;

import java.util.Objects;

/** Mends the exception that a {@link java.util.LinkedList} throws for the index just past its end. */
public class TAbstractSequentialList {
    private TAbstractSequentialList() {}

    public Object get(int index) {
        return original$get(Objects.checkIndex(index, size()));
    }

    public Object set(int index, Object element) {
        return original$set(Objects.checkIndex(index, size()), element);
    }

    public Object remove(int index) {
        return original$remove(Objects.checkIndex(index, size()));
    }

    public native int size();

    private native Object original$get(int index);

    private native Object original$set(int index, Object element);

    private native Object original$remove(int index);
}
