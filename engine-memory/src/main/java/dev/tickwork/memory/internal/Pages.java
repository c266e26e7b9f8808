package dev.tickwork.memory.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A growing array whose copies share the pages that did not change between them. Whoever writes to it calls {@link
 * #touch}. A copy is a table of pages, in which null stands for a page of zeros.
 */
abstract class Pages {
    static final int SHIFT = 9;
    static final int SIZE = 1 << SHIFT;

    /** A snapshot that is dropped never gives its pages back, so the count of those made must stop somewhere. */
    private static final int MOST_COUNTED = 1 << 16;

    /** The contents of one page. It never changes while it has users. */
    static final class Page {
        final Object contents;
        int users;

        Page(Object contents) {
            this.contents = contents;
        }
    }

    /** For each page, the copy that it equals unless it is unsaved. */
    private @Nullable Page[] saved;

    private boolean[] unsaved;

    /** Whether each page has changed since its flag was last cleared. The check keeps sums of the others. */
    boolean[] changed;

    private Page[] spare = new Page[64];
    private int spareCount;
    private int made;

    Pages(int pages) {
        saved = new Page[pages];
        unsaved = new boolean[pages];
        changed = new boolean[pages];
    }

    abstract Object newContents();

    abstract void resize(int length);

    abstract void copyOut(int start, Object contents);

    abstract void copyIn(int start, Object contents);

    abstract void zero(int start, int end);

    /** Called when a page has lost its last user. */
    void forget(Object contents) {}

    final int pageCount() {
        return saved.length;
    }

    /** Makes the array at least this long, which may replace it. */
    final void fit(int length) {
        if (length > saved.length << SHIFT) grow(length);
    }

    private void grow(int length) {
        int pages = Math.max((length + SIZE - 1) >> SHIFT, Tape.roomFor(saved.length));
        resize(pages << SHIFT);
        saved = Arrays.copyOf(saved, pages);
        unsaved = Arrays.copyOf(unsaved, pages);
        changed = Arrays.copyOf(changed, pages);
    }

    final void touch(int at) {
        unsaved[at >> SHIFT] = true;
        changed[at >> SHIFT] = true;
    }

    final void touch(int start, int end) {
        for (int at = start; at < end; at = (at | (SIZE - 1)) + 1) touch(at);
    }

    final void erase(int start, int end) {
        zero(start, end);
        touch(start, end);
    }

    /** Makes the table a copy of the array, and returns it or a longer one. */
    final @Nullable Page[] save(@Nullable Page[] table) {
        @Nullable Page[] into = table.length < saved.length ? Arrays.copyOf(table, saved.length) : table;
        for (int page = 0; page < saved.length; page++) {
            if (!unsaved[page] && into[page] == saved[page]) continue;
            release(into[page]);
            if (unsaved[page]) {
                release(saved[page]);
                Page fresh = take();
                copyOut(page << SHIFT, fresh.contents);
                saved[page] = retain(fresh);
                unsaved[page] = false;
            }
            into[page] = retain(saved[page]);
        }
        return into;
    }

    /** Returns whether {@link #restore} would have to write this page. */
    final boolean differs(int page, @Nullable Page[] table) {
        return unsaved[page] || saved[page] != (page < table.length ? table[page] : null);
    }

    final void restore(@Nullable Page[] table) {
        for (int page = 0; page < saved.length; page++) {
            if (differs(page, table)) restore(page, table);
        }
    }

    final void restore(int page, @Nullable Page[] table) {
        Page copy = page < table.length ? table[page] : null;
        if (copy == null) zero(page << SHIFT, (page + 1) << SHIFT);
        else copyIn(page << SHIFT, copy.contents);
        retain(copy);
        release(saved[page]);
        saved[page] = copy;
        unsaved[page] = false;
        changed[page] = true;
    }

    /** Empties a table, so that pages which only it held can be used again. */
    final void release(@Nullable Page[] table) {
        for (Page page : table) release(page);
        Arrays.fill(table, null);
    }

    final int spareCount() {
        return spareCount;
    }

    /** Makes pages ahead of need. */
    final void reserve(int count) {
        made = Math.min(made + count, MOST_COUNTED);
        if (spare.length < made) spare = Arrays.copyOf(spare, Tape.roomFor(made));
        for (int i = 0; i < count; i++) addSpare(new Page(newContents()));
    }

    private void addSpare(Page page) {
        if (spareCount == spare.length) spare = Arrays.copyOf(spare, Tape.roomFor(spareCount));
        spare[spareCount++] = page;
    }

    /** Counts the pages of a table that another does not share. */
    static int countBeyond(@Nullable Page[] table, @Nullable Page[] other) {
        int count = 0;
        for (int page = 0; page < table.length; page++) {
            if (table[page] != null && (page >= other.length || other[page] != table[page])) count++;
        }
        return count;
    }

    private Page take() {
        // Several at once, so that a need that creeps upwards allocates seldom.
        if (spareCount == 0) reserve(Math.min(1 + made / 8, 1024));
        Page page = spare[--spareCount];
        spare[spareCount] = null;
        return page;
    }

    private static @Nullable Page retain(@Nullable Page page) {
        if (page != null) page.users++;
        return page;
    }

    private void release(@Nullable Page page) {
        if (page == null || --page.users > 0) return;
        forget(page.contents);
        addSpare(page);
    }

    static final class OfInts extends Pages {
        int[] values;

        OfInts(int pages) {
            super(pages);
            values = new int[pages << SHIFT];
        }

        void set(int at, int value) {
            if (values[at] == value) return;
            values[at] = value;
            touch(at);
        }

        /** Copies values in, touching only the pages that they change. Returns whether they changed any. */
        boolean update(int start, int[] from, int fromStart, int count) {
            boolean any = false;
            for (int at = start, end = start + count; at < end; ) {
                int stop = Math.min(end, (at | (SIZE - 1)) + 1);
                int source = fromStart + at - start;
                if (!Arrays.equals(values, at, stop, from, source, source + stop - at)) {
                    System.arraycopy(from, source, values, at, stop - at);
                    touch(at);
                    any = true;
                }
                at = stop;
            }
            return any;
        }

        @Override
        Object newContents() {
            return new int[SIZE];
        }

        @Override
        void resize(int length) {
            values = Arrays.copyOf(values, length);
        }

        @Override
        void copyOut(int start, Object contents) {
            System.arraycopy(values, start, (int[]) contents, 0, SIZE);
        }

        @Override
        void copyIn(int start, Object contents) {
            System.arraycopy((int[]) contents, 0, values, start, SIZE);
        }

        @Override
        void zero(int start, int end) {
            Arrays.fill(values, start, end, 0);
        }
    }

    static final class OfLongs extends Pages {
        long[] values;

        OfLongs(int pages) {
            super(pages);
            values = new long[pages << SHIFT];
        }

        @Override
        Object newContents() {
            return new long[SIZE];
        }

        @Override
        void resize(int length) {
            values = Arrays.copyOf(values, length);
        }

        @Override
        void copyOut(int start, Object contents) {
            System.arraycopy(values, start, (long[]) contents, 0, SIZE);
        }

        @Override
        void copyIn(int start, Object contents) {
            System.arraycopy((long[]) contents, 0, values, start, SIZE);
        }

        @Override
        void zero(int start, int end) {
            Arrays.fill(values, start, end, 0);
        }
    }

    static final class OfObjects extends Pages {
        @Nullable
        Object[] values;

        OfObjects(int pages) {
            super(pages);
            values = new Object[pages << SHIFT];
        }

        @Override
        Object newContents() {
            return new Object[SIZE];
        }

        @Override
        void resize(int length) {
            values = Arrays.copyOf(values, length);
        }

        @Override
        void copyOut(int start, Object contents) {
            System.arraycopy(values, start, (Object[]) contents, 0, SIZE);
        }

        @Override
        void copyIn(int start, Object contents) {
            System.arraycopy((Object[]) contents, 0, values, start, SIZE);
        }

        @Override
        void zero(int start, int end) {
            Arrays.fill(values, start, end, null);
        }

        @Override
        void forget(Object contents) {
            Arrays.fill((Object[]) contents, null);
        }
    }
}
