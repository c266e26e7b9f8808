package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.assets.Slice;
import java.util.List;

/** All that a simulation can read of a sprite. It is the same for a file and for its export as a sheet. */
public record Outline(List<Frame> frames, List<Tag> tags, List<SliceTrack> slices) {
    private static final long FNV_OFFSET = 0xCBF29CE484222325L;
    private static final long FNV_PRIME = 0x100000001B3L;

    /** A frame's untrimmed size in pixels, and its duration. */
    public record Frame(int width, int height, int millis) {}

    /** Replays store this number, so what goes into it, and in which order, must not change. */
    public long fingerprint() {
        long hash = mix(FNV_OFFSET, frames.size(), tags.size(), slices.size());
        for (Frame frame : frames) {
            hash = mix(hash, frame.width, frame.height, frame.millis);
        }
        for (Tag tag : tags) {
            hash = mixName(hash, tag.name());
            hash = mix(hash, tag.from(), tag.to(), tag.repeat());
            hash = mixName(hash, tag.direction().name());
        }
        for (SliceTrack track : slices) {
            hash = mix(mixName(hash, track.name()), track.keys().size());
            for (SliceTrack.Key key : track.keys()) {
                Slice slice = key.slice();
                hash = mix(hash, key.frame(), slice.pivotX(), slice.pivotY());
                hash = mixArea(mixArea(hash, slice.bounds()), slice.center());
            }
        }
        return hash;
    }

    private static long mixArea(long hash, Slice.Area area) {
        return mix(hash, area.x(), area.y(), area.width(), area.height());
    }

    private static long mixName(long hash, String name) {
        return mix(mix(hash, name.length()), name.chars().toArray());
    }

    private static long mix(long hash, int... values) {
        long mixed = hash;
        for (int value : values) {
            mixed = (mixed ^ value) * FNV_PRIME;
        }
        return mixed;
    }
}
