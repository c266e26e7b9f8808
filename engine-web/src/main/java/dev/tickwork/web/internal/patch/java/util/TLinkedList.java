package dev.tickwork.web.internal.patch.java.util;

import org.jspecify.annotations.Nullable;

/** Mends the iterators of {@link java.util.LinkedList}. */
public class TLinkedList extends TAbstractList {
    private TLinkedList() {}

    private native void removeEntry(Entry entry);

    static final class Entry {
        @Nullable
        Object item;

        @Nullable
        Entry next;

        @Nullable
        Entry previous;
    }

    final class SequentialListIterator {
        @Nullable
        Entry currentEntry;

        @Nullable
        Entry nextEntry;

        @Nullable
        Entry prevEntry;

        int index;
        int version;

        public boolean hasNext() {
            return index < size();
        }

        @SuppressWarnings("ReferenceEquality") // Entries are places in the list.
        public void remove() {
            checkConcurrentModification();
            Entry removed = currentEntry;
            if (removed == null) throw new IllegalStateException();
            if (removed == prevEntry) index--;
            prevEntry = removed.previous;
            nextEntry = removed.next;
            removeEntry(removed);
            currentEntry = null;
            version = modCount;
        }

        public void set(Object element) {
            if (currentEntry == null) throw new IllegalStateException();
            checkConcurrentModification();
            currentEntry.item = element;
        }

        public void add(Object element) {
            original$add(element);
            index++;
        }

        private native void original$add(Object element);

        private native void checkConcurrentModification();
    }

    static final class DescendingIterator {
        @Nullable
        Entry currentEntry;

        public void remove() {
            if (currentEntry == null) throw new IllegalStateException();
            original$remove();
        }

        private native void original$remove();
    }
}
