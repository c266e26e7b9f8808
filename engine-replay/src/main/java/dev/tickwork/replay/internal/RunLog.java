package dev.tickwork.replay.internal;

import java.nio.file.Path;

/** The inputs that every run keeps in memory. Another module finds it with {@code host.plugin(RunLog.class)}. */
public interface RunLog {
    /**
     * Writes the run up to its last confirmed tick as a replay in the game's data folder, as after a network desync.
     *
     * @param label starts the file's name: letters, digits and hyphens
     * @throws dev.tickwork.core.TickworkException if the file cannot be written
     */
    Path writeReplay(String label);
}
