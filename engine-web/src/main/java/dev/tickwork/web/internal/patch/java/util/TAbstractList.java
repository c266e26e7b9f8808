package dev.tickwork.web.internal.patch.java.util;

import java.util.List;
import java.util.ListIterator;

/** Mends {@link java.util.AbstractList}. */
public class TAbstractList {
    int modCount;

    TAbstractList() {}

    public ListIterator<Object> listIterator(int index) {
        if (index < 0 || index > size()) throw new IndexOutOfBoundsException();
        return original$listIterator(index);
    }

    public List<Object> subList(int from, int to) {
        if (from < 0 || to > size()) throw new IndexOutOfBoundsException();
        return original$subList(from, to);
    }

    public native int size();

    public native Object get(int index);

    private native ListIterator<Object> original$listIterator(int index);

    private native List<Object> original$subList(int from, int to);

    public native void add(int index, Object element);

    final class TListIteratorImpl {
        int i;
        int j;
        int sz;
        int lastModCount;

        public void add(Object element) {
            TAbstractList.this.add(i, element);
            i++;
            sz++;
            j = -1;
            lastModCount = modCount;
        }
    }
}
