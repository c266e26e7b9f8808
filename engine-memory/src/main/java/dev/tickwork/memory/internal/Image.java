package dev.tickwork.memory.internal;

import org.jspecify.annotations.Nullable;

/** A {@link Mirror} as it once was: a table of pages for each of its parts. */
public final class Image {
    /** The bytes that a page of each part takes. */
    private static final int[] PAGE_BYTES = {
        4 * Pages.SIZE, 4 * Pages.SIZE, 4 * Pages.SIZE, 4 * Pages.SIZE, 8 * Pages.SIZE
    };

    /**
     * The pages that each image adds to its mirror's stock. A small game's state swells severalfold as its pools fill,
     * and making pages then would allocate in play.
     */
    private static final int[] RESERVED = {1, 3, 16, 4, 4};

    private static final Pages.@Nullable Page[] NO_PAGES = {};

    final Pages.@Nullable Page[][] tables = {NO_PAGES, NO_PAGES, NO_PAGES, NO_PAGES, NO_PAGES};

    @Nullable
    Tracker owner;

    boolean isEmpty = true;

    void save(Tracker tracker, Mirror mirror) {
        for (int part = 0; part < tables.length; part++) {
            if (owner != tracker) {
                // Another's pages are left to the collector, as that one may be at work on another thread.
                tables[part] = NO_PAGES;
                mirror.parts[part].reserve(RESERVED[part]);
            }
            tables[part] = mirror.parts[part].save(tables[part]);
        }
        owner = tracker;
        isEmpty = false;
    }

    public void clear() {
        if (owner == null || isEmpty) return;
        for (int part = 0; part < tables.length; part++) owner.mirror.parts[part].release(tables[part]);
        isEmpty = true;
    }

    /** Returns roughly how much heap it holds that another does not, in bytes. */
    public long sizeBeyond(@Nullable Image other) {
        long size = 0;
        long reserved = 0;
        for (int part = 0; part < tables.length; part++) {
            int pages = Pages.countBeyond(tables[part], other == null ? NO_PAGES : other.tables[part]);
            size += (long) pages * PAGE_BYTES[part] + 4L * tables[part].length;
            reserved += (long) RESERVED[part] * PAGE_BYTES[part];
        }
        return Math.max(size, reserved);
    }
}
