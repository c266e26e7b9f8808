package dev.tickwork.replay.internal.storage;

import dev.tickwork.core.spi.Storage;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Names the clips and crash replays in a game's {@link Storage}. */
public final class ReplayFolder {
    private static final String FOLDER = "replays";

    private final Supplier<Storage> storage;
    private final Function<Path, @Nullable Location> claimFile;

    /** Takes what creates a new file on the disk, and returns null where that file exists already. */
    public ReplayFolder(Supplier<Storage> storage, Function<Path, @Nullable Location> claimFile) {
        this.storage = storage;
        this.claimFile = claimFile;
    }

    /** Returns a place that is named for the time, and that no other run on this machine will take. */
    public Location newReplay(String label) {
        if (!label.matches("[A-Za-z0-9-]{1,64}")) {
            throw new IllegalArgumentException("\"" + label + "\" cannot start a replay's name");
        }
        String stem = label + "-"
                + LocalDateTime.now(ZoneId.systemDefault())
                        .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT));
        for (int copy = 1; ; copy++) {
            Location free = claim(storage.get(), stem + (copy == 1 ? "" : "_" + copy) + ".replay");
            if (free != null) {
                return free;
            }
        }
    }

    private @Nullable Location claim(Storage files, String name) {
        String path = FOLDER + "/" + name;
        Path file = files.fileOf(path);
        if (file != null) {
            return claimFile.apply(file);
        }
        return files.list(FOLDER).containsKey(name) ? null : new StorageLocation(files, path);
    }
}
