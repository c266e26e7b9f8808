package dev.tickwork.core.internal.files;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.core.spi.Storage;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A player's files, in a folder that is made when the first is written. */
public record FolderStorage(Path root) implements Storage {
    @Override
    public byte @Nullable [] read(String name, int maxBytes) {
        Path file = fileOf(name);
        try {
            if (!Files.isDirectory(file.resolveSibling("."))) {
                return null;
            }
            // Reading a pipe would block.
            if (Files.size(file) > maxBytes || !Files.isRegularFile(file)) {
                String limit = maxBytes % 1024 == 0 ? maxBytes / 1024 + " KiB" : maxBytes + " bytes";
                throw new TickworkException(file + ": is not a plain file of at most " + limit);
            }
            return Files.readAllBytes(file);
        } catch (NoSuchFileException e) {
            return null;
        } catch (IOException e) {
            throw failure(file, "read", e);
        }
    }

    @Override
    public void write(String name, byte[] bytes) {
        Path file = fileOf(name);
        try {
            Path folder = Objects.requireNonNull(file.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            OldDrafts.deleteAllIn(folder);
        } catch (IOException e) {
            throw failure(file, "written", e);
        }
        AtomicFiles.write(file, bytes);
    }

    @Override
    public void delete(String name) {
        try {
            AtomicFiles.delete(fileOf(name));
        } catch (IOException e) {
            throw failure(fileOf(name), "deleted", e);
        }
    }

    @Override
    public SortedMap<String, Instant> list(String folder) {
        SortedMap<String, Instant> found = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(fileOf(folder), Files::isRegularFile)) {
            for (Path file : files) {
                found.put(
                        String.valueOf(file.getFileName()),
                        Instant.ofEpochMilli(file.toFile().lastModified()));
            }
        } catch (NoSuchFileException | NotDirectoryException e) {
            return found;
        } catch (IOException e) {
            throw failure(fileOf(folder), "listed", e);
        }
        return found;
    }

    @Override
    public Path fileOf(String name) {
        Path file = root.resolve(name);
        if (!file.normalize().startsWith(root.normalize())) {
            throw new TickworkException(name + ": lies outside the game's folder, " + root);
        }
        return file;
    }

    private static TickworkException failure(Path file, String done, IOException cause) {
        return new TickworkException(file + ": cannot be " + done + " (" + AtomicFiles.reason(cause) + ")", cause);
    }
}
