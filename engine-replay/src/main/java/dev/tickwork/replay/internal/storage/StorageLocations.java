package dev.tickwork.replay.internal.storage;

import dev.tickwork.core.spi.Storage;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The places of a platform without a disk, where a path is a name in the game's {@link Storage}. */
public record StorageLocations(Supplier<Storage> storage) implements Locations {
    @Override
    public Location at(Path file) {
        return new StorageLocation(storage.get(), file.toString());
    }

    @Override
    public void checkWritable(Path file) {}

    @Override
    public Location successorOf(Path file) {
        throw new IllegalStateException("Classes are reloaded only where there is a disk");
    }

    @Override
    public @Nullable Location claim(Storage files, String folder, String name) {
        return StorageLocation.claim(files, folder, name);
    }

    /** In UTC, since local time would put the rules of every time zone into a web build. */
    @Override
    public LocalDateTime now() {
        return LocalDateTime.ofEpochSecond(System.currentTimeMillis() / 1000, 0, ZoneOffset.UTC);
    }
}
