package dev.tickwork.replay.internal.storage;

import dev.tickwork.core.spi.Storage;
import java.nio.file.Path;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** Finds the places that paths name: on the disk, or in the game's {@link Storage} where there is no disk. */
public interface Locations {
    Location at(Path file);

    /** Throws a {@link dev.tickwork.core.TickworkException} if it is already plain that a file cannot be written. */
    void checkWritable(Path file);

    /** Returns where a recording to {@code file} goes on after the game's classes are reloaded. */
    Location successorOf(Path file);

    /** Returns the place of a new file in the storage, or null if that name is taken. */
    @Nullable
    Location claim(Storage storage, String folder, String name);

    /** Returns the time that new files are named for. */
    LocalDateTime now();
}
