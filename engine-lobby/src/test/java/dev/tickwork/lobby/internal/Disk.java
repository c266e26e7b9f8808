package dev.tickwork.lobby.internal;

import dev.tickwork.core.spi.Storage;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A player's files. */
public final class Disk implements Storage {
    public final Map<String, byte[]> files = new HashMap<>();

    @Override
    public byte[] read(String name, int maxBytes) {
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
        return new TreeMap<>();
    }
}
