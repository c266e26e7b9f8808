package dev.tickwork.replay.internal;

import dev.tickwork.core.Config;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.ReadFiles;
import dev.tickwork.core.internal.RunConfig;
import dev.tickwork.replay.internal.check.FileUses;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.slf4j.LoggerFactory;

/**
 * Lets a handshake compare the files that a game reads with {@code Asset.read} and {@code Asset.readText}. They travel
 * among the room's options, since a joiner of the first release refuses a room that lists an asset that it does not.
 */
public final class RoomFiles {
    private static final long UNREADABLE = 0;

    private RoomFiles() {}

    /** Returns the configuration of a simulation at tick 0, with an option for each file that its results depend on. */
    public static Config addTo(Simulation fresh) {
        Config config = fresh.config();
        Map<String, String> options = new TreeMap<>(config.options());
        digestsOf(fresh).forEach((key, digest) -> {
            if (digest != UNREADABLE) {
                options.put(key, Long.toHexString(digest));
            }
        });
        return new RunConfig(config.seed(), config.seats(), options);
    }

    /** Returns a room's configuration as the game sees it. */
    public static Config without(Config room) {
        Map<String, String> options = new TreeMap<>(room.options());
        options.keySet().removeIf(ReadFiles::isKey);
        return new RunConfig(room.seed(), room.seats(), options);
    }

    /** Returns the files that differ between a room and a simulation at tick 0. It opens none on the room's word. */
    public static List<String> differing(Config room, Simulation fresh) {
        if (room.options().keySet().stream().noneMatch(ReadFiles::isKey)) {
            return List.of();
        }
        Map<String, Long> own = digestsOf(fresh);
        return own.keySet().stream()
                .filter(key -> room.option(key) != null)
                .filter(key ->
                        !Long.toHexString(own.getOrDefault(key, UNREADABLE)).equals(room.option(key)))
                .map(ReadFiles::nameIn)
                .distinct()
                .toList();
    }

    private static Map<String, Long> digestsOf(Simulation fresh) {
        FileUses uses = usesOf(fresh);
        Map<String, Long> digests = ReadFiles.digests();
        digests.keySet().removeIf(key -> uses.drawnOnly().contains(ReadFiles.nameIn(key)));
        uses.simulated().forEach(key -> digests.computeIfAbsent(key, RoomFiles::peek));
        Set<String> assets = Fingerprints.ofAssets(fresh).keySet();
        digests.keySet().removeIf(key -> assets.contains(ReadFiles.nameIn(key)));
        return digests;
    }

    private static FileUses usesOf(Simulation fresh) {
        try {
            return FileUses.of(GameClasses.anchors(fresh));
        } catch (TickworkException e) {
            LoggerFactory.getLogger(RoomFiles.class).info("Comparing the files read so far: {}", e.getMessage());
            return new FileUses(Set.of(), Set.of());
        }
    }

    private static long peek(String key) {
        try {
            return ReadFiles.peek(key);
        } catch (TickworkException e) {
            return UNREADABLE; // The game may never come to read it.
        }
    }
}
