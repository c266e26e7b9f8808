package dev.tickwork.web.internal.files;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Storage;
import java.time.Instant;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A storage that is empty and refuses to be written. */
public final class BrowserStorage implements Storage {
    private final String game;

    public BrowserStorage(Definition game) {
        this.game = game.name();
    }

    @Override
    public byte @Nullable [] read(String name, int maxBytes) {
        return null;
    }

    @Override
    public void write(String name, byte[] bytes) {
        throw new TickworkException(name + ": " + game + " has no storage in this browser");
    }

    @Override
    public void delete(String name) {}

    @Override
    public SortedMap<String, Instant> list(String folder) {
        return new TreeMap<>();
    }
}
