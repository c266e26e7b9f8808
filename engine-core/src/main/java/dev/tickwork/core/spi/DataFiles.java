package dev.tickwork.core.spi;

import dev.tickwork.core.Simulation;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/**
 * Tells which of the files that a game reads for itself can change its results, so that a handshake can compare them.
 * {@code engine-replay} plays this role by reading the game's classes. Without it, use {@link #READ_SO_FAR}.
 */
@FunctionalInterface
public interface DataFiles {
    /** Counts every file that has been read, even for drawing alone. One that a step reads later goes unlisted. */
    DataFiles READ_SO_FAR = fresh -> {
        SortedMap<String, Long> files = Fingerprints.ofReadFiles();
        Set<String> assets = Fingerprints.ofAssets(fresh).keySet();
        files.keySet().removeIf(key -> assets.contains(Fingerprints.nameIn(key)));
        return files;
    };

    /** The digest of a file that a step may read and that this machine lacks. */
    long UNREADABLE = 0;

    /**
     * Returns a digest of each such file, by its key in {@link Fingerprints}. It leaves out those that {@link
     * Fingerprints#ofAssets} covers. Give it a simulation at tick 0, with its {@link Assets} current.
     */
    Map<String, Long> digests(Simulation fresh);
}
