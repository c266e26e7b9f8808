package dev.tickwork.replay.internal.storage;

import dev.tickwork.core.TickworkException;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Recording;
import java.util.List;

/** Where a replay or a save is kept. Each method that fails throws a {@link TickworkException} that names the place. */
public interface Location {
    /** Returns what messages call it. */
    String name();

    /** Returns a name by which a player can find it from any folder. */
    default String fullName() {
        return name();
    }

    Recording read();

    /** Replaces the content with these chunks and an end, or leaves it as it was. */
    void write(FileKind kind, List<Chunk> chunks);

    /** Starts a recording here. */
    Spool openSpool();
}
