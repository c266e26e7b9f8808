package dev.tickwork.replay.internal.format;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Fingerprints;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;

/** The digests that a file's header keeps of the game's assets and data files. */
public final class ContentDigests {
    private ContentDigests() {}

    /** Returns those of a simulation's assets, and of the files that the game has read for itself. */
    public static SortedMap<String, Long> of(Simulation simulation) {
        return withReadFiles(Fingerprints.ofAssets(simulation));
    }

    /** Adds the files read so far that are not listed. An asset's own fingerprint says what matters in its file. */
    static SortedMap<String, Long> withReadFiles(Map<String, Long> listed) {
        SortedMap<String, Long> all = Fingerprints.ofReadFiles();
        all.keySet().removeIf(key -> listed.containsKey(Fingerprints.nameIn(key)));
        all.putAll(listed);
        return all;
    }

    /** Returns the names that both sides list with different digests, in order. */
    static List<String> changed(Map<String, Long> before, Map<String, Long> now) {
        return before.keySet().stream()
                .filter(name -> now.containsKey(name) && !Objects.equals(now.get(name), before.get(name)))
                .sorted()
                .toList();
    }
}
