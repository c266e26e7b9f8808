package dev.tickwork.web.internal.patch.java.util;

import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;

/** Mends a list's iterator. On the JVM, a loop that removes the last element but one just ends, and games lean on that. */
final class TAbstractList$1 {
    TAbstractList this$0 = new TAbstractList();
    int index;
    int removeIndex;
    int modCount;

    public boolean hasNext() {
        return index != this$0.size();
    }

    public Object next() {
        if (modCount != this$0.modCount) throw new ConcurrentModificationException();
        if (index >= this$0.size()) throw new NoSuchElementException();
        removeIndex = index;
        return this$0.get(index++);
    }
}
