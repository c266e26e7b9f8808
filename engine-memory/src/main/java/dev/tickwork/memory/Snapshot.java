package dev.tickwork.memory;

import dev.tickwork.memory.internal.Image;

/**
 * A reusable buffer for {@link States#save}. It remembers the objects of a state and what each held, and keeps them
 * alive. The snapshots of one {@link States} share what did not change between them.
 */
public final class Snapshot {
    final Image image = new Image();

    /** Creates an empty snapshot. */
    public Snapshot() {}

    /** Returns roughly how much heap this holds, in bytes, not counting the game's own objects. */
    public long sizeInBytes() {
        return image.sizeBeyond(null);
    }

    /** Returns the part of {@link #sizeInBytes} that is not shared with another snapshot. */
    public long sizeBeyond(Snapshot other) {
        return image.sizeBeyond(other.image);
    }

    /** Empties it, so that other snapshots can use its memory. */
    public void clear() {
        image.clear();
    }
}
