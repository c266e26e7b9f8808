package dev.tickwork.core.spi;

/** The inputs that a run has kept in memory. {@code engine-replay} plays this role, and without it nothing does. */
public interface RunLog {
    /**
     * Writes the run up to its last confirmed tick as a replay in the {@link Storage}, as after a network desync.
     *
     * @param label starts the file's name: letters, digits and hyphens
     * @return where the replay is, for a message to the player
     * @throws dev.tickwork.core.TickworkException if it cannot be written
     */
    String writeReplay(String label);
}
