package dev.tickwork.tools.internal.explore.bench;

import dev.tickwork.core.spi.Storage;
import java.time.Instant;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Stands in for the player's files, which exploring must neither read nor write. */
final class MemoryStorage implements Storage {
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();

    @Override
    public byte @Nullable [] read(String name, int maxBytes) {
        return files.get(name);
    }

    @Override
    public void write(String name, byte[] bytes) {
        files.put(name, bytes);
    }

    @Override
    public void delete(String name) {
        files.remove(name);
    }

    @Override
    public SortedMap<String, Instant> list(String folder) {
        SortedMap<String, Instant> listed = new TreeMap<>();
        for (String name : files.keySet()) {
            if (name.startsWith(folder + "/")) listed.put(name.substring(folder.length() + 1), Instant.EPOCH);
        }
        return listed;
    }
}
