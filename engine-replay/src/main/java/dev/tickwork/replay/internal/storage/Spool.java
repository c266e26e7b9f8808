package dev.tickwork.replay.internal.storage;

import dev.tickwork.replay.internal.format.Chunk;
import org.jspecify.annotations.Nullable;

/** Takes a recording's chunks as they come, and sees that they reach its {@link Location}. */
public interface Spool {
    Location location();

    /** Returns how many bytes the whole recording may take. */
    long room();

    /**
     * Takes a chunk, which the caller must not touch again. It never waits.
     *
     * @param journal whether it is one of the short blocks that keep the recording whole while the run lasts
     * @param archive whether it belongs in the final file
     */
    void send(Chunk chunk, boolean journal, boolean archive);

    /** Stops early. What was taken still plays, as far as it goes. */
    void giveUp(String reason);

    /** Ends the recording. The final file gets {@code fullHeader} in place of the first chunk sent. */
    void end(Chunk fullHeader);

    /** Returns why the recording was given up, or null if it was not. */
    @Nullable
    String failure();

    boolean isDone();

    /** Waits until it is done, after {@link #end}. */
    void await();
}
