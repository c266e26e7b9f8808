package dev.tickwork.replay;

import dev.tickwork.core.spi.Storage;
import java.time.Instant;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Has no files, and forgets what it is given. */
final class NoStorage implements Storage {
    @Override
    public byte @Nullable [] read(String name, int maxBytes) {
        return null;
    }

    @Override
    public void write(String name, byte[] bytes) {}

    @Override
    public void delete(String name) {}

    @Override
    public SortedMap<String, Instant> list(String folder) {
        return new TreeMap<>();
    }
}
