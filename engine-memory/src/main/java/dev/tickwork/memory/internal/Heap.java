package dev.tickwork.memory.internal;

/**
 * Hands out stretches of a mirror's cells or of its references. Its books are kept in paged arrays too, so a restore
 * brings them back with everything else. A stretch is all zeros when it is handed out. One of more than half a page
 * has its pages to itself.
 */
abstract class Heap {
    private static final int TOP = 0, FREE = 1, LISTS = 2;
    private static final int SMALLEST = 4;

    /** How many ints the books take: the two above, and the head of a free list for each size. */
    static final int BOOKS = 200;

    private final Pages.OfInts books;
    private final int base;

    Heap(Pages.OfInts books, int base) {
        this.books = books;
        this.base = base;
    }

    abstract void fit(int length);

    abstract void erase(int start, int end);

    abstract void copy(int from, int to, int count);

    /** A free stretch holds, in its first place, the start of the next one plus one. */
    abstract int next(int start);

    abstract void setNext(int start, int next);

    /** Returns the size of the stretch that holds this many: a power of two, or pages in steps of an eighth. */
    static int roomFor(int count) {
        if (count <= Pages.SIZE) return Math.max(SMALLEST, Integer.highestOneBit(count - 1) << 1);
        int pages = (count + Pages.SIZE - 1) >> Pages.SHIFT;
        int step = Math.max(1, Integer.highestOneBit(pages) >> 3);
        return ((pages + step - 1) / step * step) << Pages.SHIFT;
    }

    private int listOf(int room) {
        if (room < Pages.SIZE) return base + LISTS + Integer.numberOfTrailingZeros(room);
        int pages = room >> Pages.SHIFT;
        int shift = Math.max(0, 28 - Integer.numberOfLeadingZeros(pages));
        return base + LISTS + Pages.SHIFT + 8 * shift + (pages >> shift);
    }

    /** Returns a stretch that is never given back. */
    final int claim(int count) {
        return claimAt(books.values[base + TOP], count);
    }

    private int claimAt(int start, int count) {
        books.set(base + TOP, Math.addExact(start, count));
        fit(start + count);
        return start;
    }

    /** Returns the start of a stretch whose size came from {@link #roomFor}. */
    final int allocate(int room) {
        int list = listOf(room);
        int start = books.values[list] - 1;
        if (start < 0) {
            int top = books.values[base + TOP];
            return claimAt(room < Pages.SIZE ? top : (top + Pages.SIZE - 1) & -Pages.SIZE, room);
        }
        books.set(list, next(start));
        books.set(base + FREE, books.values[base + FREE] - room);
        setNext(start, 0);
        return start;
    }

    /** Enlarges a stretch where it lies, if it has its pages to itself and nothing follows it. Returns whether it did. */
    final boolean extend(int start, int room, int newRoom) {
        if (room < Pages.SIZE || start + room != books.values[base + TOP]) return false;
        claimAt(start, newRoom);
        return true;
    }

    /** Takes a stretch back, of which the first {@code used} places may not be zero. */
    final void free(int start, int room, int used) {
        if (room == 0) return;
        erase(start, start + used);
        int list = listOf(room);
        setNext(start, books.values[list]);
        books.set(list, start + 1);
        books.set(base + FREE, books.values[base + FREE] + room);
    }

    final int inUse() {
        return books.values[base + TOP] - books.values[base + FREE];
    }

    /** Whether so much lies in free stretches that starting afresh would pay. */
    final boolean isMostlyFree() {
        int free = books.values[base + FREE];
        return free > 128 * Pages.SIZE && free > books.values[base + TOP] / 2;
    }

    static final class OfCells extends Heap {
        private final Pages.OfInts cells;

        OfCells(Pages.OfInts books, int base, Pages.OfInts cells) {
            super(books, base);
            this.cells = cells;
        }

        @Override
        void fit(int length) {
            cells.fit(length);
        }

        @Override
        void erase(int start, int end) {
            cells.erase(start, end);
        }

        @Override
        void copy(int from, int to, int count) {
            cells.update(to, cells.values, from, count);
        }

        @Override
        int next(int start) {
            return cells.values[start];
        }

        @Override
        void setNext(int start, int next) {
            cells.set(start, next);
        }
    }

    static final class OfRefs extends Heap {
        private final Pages.OfObjects refs;
        private final Pages.OfLongs links;

        OfRefs(Pages.OfInts books, int base, Pages.OfObjects refs, Pages.OfLongs links) {
            super(books, base);
            this.refs = refs;
            this.links = links;
        }

        @Override
        void fit(int length) {
            refs.fit(length);
            links.fit(length);
        }

        @Override
        void erase(int start, int end) {
            refs.erase(start, end);
            links.erase(start, end);
        }

        @Override
        void copy(int from, int to, int count) {
            System.arraycopy(refs.values, from, refs.values, to, count);
            System.arraycopy(links.values, from, links.values, to, count);
            refs.touch(to, to + count);
            links.touch(to, to + count);
        }

        @Override
        int next(int start) {
            return (int) links.values[start];
        }

        @Override
        void setNext(int start, int next) {
            links.values[start] = next;
            links.touch(start);
        }
    }
}
