package dev.tickwork.replay.internal.live;

import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Fingerprints;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts changes to the data files that the game has read, such as its tables. Reloaded classes read those afresh. */
final class DataChanges {
    private final Map<Path, Long> stamps = new HashMap<>();
    private long changes;

    long count() {
        return countAmong(Fingerprints.ofReadFiles().keySet().stream()
                .map(Fingerprints::nameIn)
                .toList());
    }

    long countAmong(List<String> names) {
        for (String name : names) {
            Path file = Assets.current().fileOf(name);
            if (file == null) continue;
            long stamp = 31 * file.toFile().lastModified() + file.toFile().length();
            Long before = stamps.put(file, stamp);
            if (before != null && before != stamp) changes++;
        }
        return changes;
    }
}
