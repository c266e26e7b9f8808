package dev.tickwork.replay.internal.check;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.DataFiles;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.core.spi.GameClasses;
import java.util.Map;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Finds the data files that steps can read, including later ones, by reading the game's classes. */
public final class SimulatedFiles implements DataFiles {
    public SimulatedFiles() {}

    @Override
    public Map<String, Long> digests(Simulation fresh) {
        FileUses uses = usesOf(fresh);
        Map<String, Long> digests = Fingerprints.ofReadFiles();
        digests.keySet().removeIf(key -> uses.drawnOnly().contains(Fingerprints.nameIn(key)));
        uses.simulated().forEach(key -> digests.computeIfAbsent(key, SimulatedFiles::peek));
        Set<String> assets = Fingerprints.ofAssets(fresh).keySet();
        digests.keySet().removeIf(key -> assets.contains(Fingerprints.nameIn(key)));
        return digests;
    }

    private static FileUses usesOf(Simulation fresh) {
        try {
            return FileUses.of(GameClasses.anchors(fresh));
        } catch (TickworkException e) {
            LoggerFactory.getLogger(SimulatedFiles.class).info("Comparing the files read so far: {}", e.getMessage());
            return new FileUses(Set.of(), Set.of());
        }
    }

    private static long peek(String key) {
        try {
            return Fingerprints.ofFile(key);
        } catch (TickworkException e) {
            return UNREADABLE; // The game may never come to read it.
        }
    }
}
