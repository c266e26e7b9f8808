package dev.tickwork.memory;

import dev.tickwork.memory.internal.DeltaReader;
import dev.tickwork.memory.internal.DeltaWriter;

/**
 * Tells one state's bytes by how they differ from another's, for whoever has that other already. What moved is found
 * again, however far. A delta is not compressed, and deflates well.
 */
public final class Delta {
    private Delta() {}

    /** Returns what {@link #apply} needs to make {@code target} from {@code base}. It takes time in step with their size. */
    public static byte[] between(byte[] base, byte[] target) {
        return DeltaWriter.write(base, target);
    }

    /**
     * Returns the bytes that a delta stands for. The delta may come from a stranger.
     *
     * @throws StateException if it is damaged, is of another base, copies more than twice the base and 4 MiB, or gives
     *     more than {@link States#MAX_BYTES}
     */
    public static byte[] apply(byte[] base, byte[] delta) {
        return DeltaReader.read(base, delta);
    }
}
