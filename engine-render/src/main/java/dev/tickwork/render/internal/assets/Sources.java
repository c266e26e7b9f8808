package dev.tickwork.render.internal.assets;

import dev.tickwork.core.Asset;
import dev.tickwork.core.spi.Assets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Remembers which files each loaded asset came from. */
public final class Sources {
    private record Loaded(List<String> files, List<Object> origins) {}

    private final Map<Asset, Loaded> loaded = new HashMap<>();
    private BiConsumer<Asset, List<String>> watcher = (asset, files) -> {};

    public void watchWith(BiConsumer<Asset, List<String>> watcher) {
        this.watcher = watcher;
        loaded.forEach((asset, from) -> watcher.accept(asset, from.files()));
    }

    public void note(Asset asset, List<String> files) {
        loaded.put(asset, new Loaded(files, originsOf(files)));
        watcher.accept(asset, files);
    }

    public void forget(Asset asset) {
        loaded.remove(asset);
        watcher.accept(asset, List.of());
    }

    /** Returns the assets whose names read the same files in the current run as when they were loaded. */
    public Set<Asset> stillCurrent() {
        Set<Asset> current = new HashSet<>();
        loaded.forEach((asset, from) -> {
            if (from.origins().equals(originsOf(from.files()))) {
                current.add(asset);
            }
        });
        return current;
    }

    private static List<Object> originsOf(List<String> files) {
        return files.stream().map(Assets.current()::originOf).toList();
    }
}
