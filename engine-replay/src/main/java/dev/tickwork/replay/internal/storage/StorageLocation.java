package dev.tickwork.replay.internal.storage;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.ChunkWriter;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.RecordingParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file in the game's {@link Storage}. */
public record StorageLocation(Storage storage, String path) implements Location {
    /** Returns the place of a new file, or null if its name is taken. */
    public static @Nullable Location claim(Storage storage, String folder, String name) {
        return storage.list(folder).containsKey(name) ? null : new StorageLocation(storage, folder + "/" + name);
    }

    @Override
    public String name() {
        return Objects.toString(storage.fileOf(path), path);
    }

    @Override
    public Recording read() {
        Recording found = readIfThere();
        if (found == null) {
            throw new TickworkException(name() + ": cannot be read (no such file)");
        }
        return found;
    }

    public @Nullable Recording readIfThere() {
        byte[] bytes = storage.read(path, Format.MAX_CHUNK_BYTES);
        return bytes == null ? null : RecordingParser.parse(name(), bytes);
    }

    @Override
    public void write(FileKind kind, List<Chunk> chunks) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            ChunkWriter.writeAll(kind, chunks, out);
        } catch (IOException e) {
            throw new TickworkException(name() + ": cannot be written (" + e.getMessage() + ")", e);
        }
        storage.write(path, out.toByteArray());
    }

    @Override
    public Spool openSpool() {
        return new MemorySpool(this);
    }
}
