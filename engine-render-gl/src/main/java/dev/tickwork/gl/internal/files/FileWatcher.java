package dev.tickwork.gl.internal.files;

import dev.tickwork.core.Asset;
import dev.tickwork.core.spi.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Notices on a thread of its own when assets' files change. It polls, because the JDK's watch service is slow on macOS
 * and blind on network drives.
 */
public final class FileWatcher implements AutoCloseable {
    private static final long PERIOD_MILLIS = 200;

    private final Map<Asset, Watch> watches = new ConcurrentHashMap<>();
    private final Queue<Asset> changed = new ConcurrentLinkedQueue<>();
    private @Nullable Thread thread;

    private static final class Watch {
        private final List<Path> files;
        private List<Object> loaded;
        private List<Object> lastSeen;

        Watch(List<Path> files) {
            this.files = files;
            loaded = stamp(files);
            lastSeen = loaded;
        }

        /** Reports a change once it has held for a whole period, so that a file is not read half written. */
        boolean hasChanged() {
            List<Object> now = stamp(files);
            boolean settled = now.equals(lastSeen) && !now.equals(loaded);
            lastSeen = now;
            loaded = settled ? now : loaded;
            return settled;
        }

        private static List<Object> stamp(List<Path> files) {
            List<Object> stamp = new ArrayList<>();
            for (Path file : files) {
                try {
                    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                    stamp.add(attributes.lastModifiedTime());
                    stamp.add(attributes.size());
                } catch (IOException e) {
                    stamp.add("unreadable");
                }
            }
            return stamp;
        }
    }

    /** Watches those of an asset's sources that are plain files, in place of any earlier ones. */
    public void watch(Asset asset, List<String> sources) {
        List<Path> files = sources.stream()
                .map(Assets.current()::fileOf)
                .filter(Objects::nonNull)
                .toList();
        if (files.isEmpty()) {
            watches.remove(asset);
            return;
        }
        watches.put(asset, new Watch(files));
        if (thread == null) {
            thread = new Thread(this::poll, "tickwork-art-watcher");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Nullable
    public Asset nextChanged() {
        return changed.poll();
    }

    private void poll() {
        try {
            while (true) {
                Thread.sleep(PERIOD_MILLIS);
                watches.forEach((asset, watch) -> {
                    if (watch.hasChanged() && !changed.contains(asset)) {
                        changed.add(asset);
                    }
                });
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        if (thread != null) {
            thread.interrupt();
        }
    }
}
