package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.assets.Slice;
import java.util.Comparator;
import java.util.List;

/** A slice through time. Each key holds from its frame until the next, and before the first the slice is hidden. */
record SliceTrack(String name, List<Key> keys) {
    private static final Slice.Area NOTHING = new Slice.Area(0, 0, 0, 0);
    private static final Slice HIDDEN = new Slice(NOTHING, NOTHING, 0, 0);

    record Key(int frame, Slice slice) {}

    SliceTrack {
        keys = keys.stream().sorted(Comparator.comparingInt(Key::frame)).toList();
    }

    /** Returns the centre of a slice that is no nine-patch. */
    static Slice.Area allOf(Slice.Area bounds) {
        return new Slice.Area(0, 0, bounds.width(), bounds.height());
    }

    Slice at(int frame) {
        for (int i = keys.size() - 1; i >= 0; i--) {
            if (keys.get(i).frame <= frame) return keys.get(i).slice;
        }
        return HIDDEN;
    }
}
