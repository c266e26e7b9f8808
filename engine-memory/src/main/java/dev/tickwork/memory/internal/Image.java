package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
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

    /** A stock that would serve this many images is not added to, or a game that drops its snapshots would fill the heap. */
    private static final int MOST_STOCKED = 128;

    private static final Pages.@Nullable Page[] NO_PAGES = {};

    final Pages.@Nullable Page[][] tables = {NO_PAGES, NO_PAGES, NO_PAGES, NO_PAGES, NO_PAGES};

    @Nullable
    Tracker owner;

    private boolean isEmpty = true;

    /** It must be empty if it was another tracker's. */
    void save(Tracker tracker, Mirror mirror) {
        for (int part = 0; part < tables.length; part++) {
            Pages pages = mirror.parts[part];
            if (owner != tracker && pages.spareCount() < MOST_STOCKED * RESERVED[part]) pages.reserve(RESERVED[part]);
            tables[part] = pages.save(tables[part]);
        }
        owner = tracker;
        isEmpty = false;
    }

    public void clear() {
        if (owner == null || isEmpty) return;
        owner.release(this);
        isEmpty = true;
    }

    /** Writes it back into its objects. */
    public void restore() {
        if (owner == null || isEmpty) {
            throw new StateException("", "the snapshot is empty", "save into it before restoring it");
        }
        owner.restore(this);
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
