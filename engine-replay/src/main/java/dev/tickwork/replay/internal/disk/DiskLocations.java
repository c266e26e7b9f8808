package dev.tickwork.replay.internal.disk;

import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.replay.internal.storage.Location;
import dev.tickwork.replay.internal.storage.Locations;
import dev.tickwork.replay.internal.storage.StorageLocation;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The places on this machine's disk. */
final class DiskLocations implements Locations {
    @Override
    public Location at(Path file) {
        return new DiskLocation(file);
    }

    @Override
    public void checkWritable(Path file) {
        AtomicFiles.checkWritable(file);
    }

    @Override
    public Location successorOf(Path file) {
        return new DiskLocation(file).successor();
    }

    @Override
    public @Nullable Location claim(Storage storage, String folder, String name) {
        Path file = storage.fileOf(folder + "/" + name);
        return file == null ? StorageLocation.claim(storage, folder, name) : DiskLocation.claim(file);
    }

    @Override
    public LocalDateTime now() {
        return LocalDateTime.now(ZoneId.systemDefault());
    }
}
