package dev.tickwork.core.spi;

import dev.tickwork.core.TickworkException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a game keeps one player's settings, saves and clips. A name is a relative path with forward slashes. Each method
 * throws a {@link TickworkException} that names the file and the cause.
 */
public interface Storage {
    /** Returns a file's content, or null if there is none. A file of more than {@code maxBytes} is refused unread. */
    byte @Nullable [] read(String name, int maxBytes);

    /** Replaces a file, or leaves it as it was. */
    void write(String name, byte[] bytes);

    /** Deletes a file if it exists. */
    void delete(String name);

    /** Returns when each file in a folder was written, by its name within the folder. A missing folder has none. */
    SortedMap<String, Instant> list(String folder);

    /** Returns a number that changes when the files do, if this storage can tell. It is cheap enough for every frame. */
    default int revision() {
        return 0;
    }

    /** Returns where a name lies on the disk, whether or not it exists, or null if this storage is not a folder. */
    default @Nullable Path fileOf(String name) {
        return null;
    }
}
