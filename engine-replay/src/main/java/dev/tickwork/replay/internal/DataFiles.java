package dev.tickwork.replay.internal;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.AtomicFiles;
import dev.tickwork.core.internal.DataFolder;
import dev.tickwork.core.internal.Definition;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Names and lists files in a game's data folder. */
public final class DataFiles {
    private DataFiles() {}

    public static void createFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new TickworkException(folder + ": cannot be created (" + AtomicFiles.reason(e) + ")", e);
        }
    }

    /** Returns the files that match a glob, in name order; none if the folder cannot be read. */
    public static List<Path> list(Path folder, String glob) {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            entries.forEach(files::add);
        } catch (IOException e) {
            return List.of();
        }
        Collections.sort(files);
        return files;
    }

    /** Creates an empty replay file named for the time, which no other run on this machine will take. */
    static Path newReplay(Definition definition, String label) {
        if (!label.matches("[A-Za-z0-9-]{1,64}")) {
            throw new IllegalArgumentException("\"" + label + "\" cannot start a replay's name");
        }
        Path folder = DataFolder.of(definition).resolve("replays");
        createFolder(folder);
        String stem = label + "-"
                + LocalDateTime.now(ZoneId.systemDefault())
                        .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT));
        for (int copy = 1; ; copy++) {
            Path file = folder.resolve(stem + (copy == 1 ? "" : "_" + copy) + ".replay");
            try {
                return Files.createFile(file);
            } catch (IOException e) {
                if (!Files.exists(file)) {
                    throw new TickworkException(file + ": cannot be written (" + AtomicFiles.reason(e) + ")", e);
                }
            }
        }
    }

    /** Returns the first of run-2.replay, run-3.replay and so on that does not exist, for run.replay. */
    static Path successorOf(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        for (int number = 2; ; number++) {
            Path next = file.resolveSibling(name.substring(0, dot) + "-" + number + name.substring(dot));
            if (!Files.exists(next)) {
                return next;
            }
        }
    }
}
