package dev.tickwork.replay.internal.disk;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.ChunkWriter;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.RecordingParser;
import dev.tickwork.replay.internal.format.Source;
import dev.tickwork.replay.internal.storage.Location;
import dev.tickwork.replay.internal.storage.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file on this machine's disk. */
public record DiskLocation(Path file) implements Location {
    /** Creates an empty file and its folder, or returns null if the file exists. */
    public static @Nullable Location claim(Path file) {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new TickworkException(folder + ": cannot be created (" + AtomicFiles.reason(e) + ")", e);
        }
        try {
            return new DiskLocation(Files.createFile(file));
        } catch (IOException e) {
            if (Files.exists(file)) {
                return null;
            }
            throw new TickworkException(file + ": cannot be written (" + AtomicFiles.reason(e) + ")", e);
        }
    }

    /** Returns the first of run-2.replay, run-3.replay and so on that does not exist, for run.replay. */
    public Location successor() {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        for (int number = 2; ; number++) {
            Path next = file.resolveSibling(name.substring(0, dot) + "-" + number + name.substring(dot));
            if (!Files.exists(next)) {
                return new DiskLocation(next);
            }
        }
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public String fullName() {
        return file.toAbsolutePath().toString();
    }

    @Override
    public Recording read() {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new TickworkException(file + ": cannot be read (it is not a plain file)");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            long size = Files.size(file);
            return RecordingParser.parse(
                    name(),
                    size > Format.MAX_HELD_BYTES
                            ? new FileSource(file, size)
                            : Source.of(stream.readNBytes((int) size)));
        } catch (IOException e) {
            throw new TickworkException(file + ": cannot be read (" + AtomicFiles.reason(e) + ")", e);
        }
    }

    @Override
    public void write(FileKind kind, List<Chunk> chunks) {
        AtomicFiles.write(file, channel -> ChunkWriter.writeAll(kind, chunks, Channels.newOutputStream(channel)));
    }

    @Override
    public Spool openSpool() {
        AtomicFiles.checkWritable(file);
        try {
            return new FileSpool(this, Files.newOutputStream(file));
        } catch (IOException e) {
            throw new TickworkException(file + ": cannot be written (" + AtomicFiles.reason(e) + ")", e);
        }
    }
}
