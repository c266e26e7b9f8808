package dev.tickwork.memory;

import dev.tickwork.memory.internal.Graph;

/**
 * A reusable buffer for {@link States#save}. It remembers the objects of a state and what each held, and keeps them
 * alive. It grows to the largest state saved into it, and from then on makes no garbage.
 */
public final class Snapshot {
    final Graph graph = new Graph();

    /** Creates an empty snapshot. */
    public Snapshot() {}

    /** Returns roughly how much heap this holds, in bytes, not counting the game's own objects. */
    public long sizeInBytes() {
        return graph.sizeInBytes();
    }
}
