package dev.tickwork.core;

import dev.tickwork.core.internal.ReadFiles;
import dev.tickwork.memory.Handle;
import java.util.List;

/**
 * An immutable handle to a file's content. Making one reads nothing, so it suits a {@code static final} field, and in
 * the state it is stored by name alone.
 *
 * <p>A name is a path with forward slashes. An absolute one is that file. Any other is looked for under the folder that
 * the system property {@code tickwork.assets} names, then on the class path and module path, then under the working
 * directory.
 */
public interface Asset extends Handle {
    /**
     * Returns a file's content, for a format of the game's own, or throws a {@link TickworkException} that says why not.
     * Replays and the network handshake compare what this and {@link #readText} return.
     */
    static byte[] read(String name) {
        return ReadFiles.read(name);
    }

    /** Returns a file's text, whether UTF-8, UTF-16 or Windows-1252, with a line feed alone between its lines. */
    static String readText(String name) {
        return ReadFiles.readText(name);
    }

    /** Returns a digest of the parsed data that a step can read, or 0 if there is none, as for art and sound. */
    default long fingerprint() {
        return 0;
    }

    /** Returns the assets that this one uses, such as a map's images. */
    default List<Asset> parts() {
        return List.of();
    }
}
