package dev.tickwork.match.internal.handshake;

import dev.tickwork.core.Config;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.DataFiles;
import dev.tickwork.core.spi.Fingerprints;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Lets a handshake compare the files that a game reads with {@code Asset.read} and {@code Asset.readText}. They travel
 * among the room's options, since a joiner of the first release refuses a room that lists an asset that it does not.
 */
final class RoomFiles {
    private RoomFiles() {}

    /** Returns the configuration of a simulation at tick 0, with an option for each file that its results depend on. */
    static Config addTo(Simulation fresh, DataFiles files) {
        Config config = fresh.config();
        Map<String, String> options = new TreeMap<>(config.options());
        files.digests(fresh).forEach((key, digest) -> {
            if (digest != DataFiles.UNREADABLE) {
                options.put(key, Long.toHexString(digest));
            }
        });
        return Config.of(config.seed(), config.seats(), options);
    }

    /** Returns a room's configuration as the game sees it. */
    static Config without(Config room) {
        Map<String, String> options = new TreeMap<>(room.options());
        options.keySet().removeIf(Fingerprints::isKey);
        return Config.of(room.seed(), room.seats(), options);
    }

    /** Returns the files that differ between a room and a simulation at tick 0. It opens none on the room's word. */
    static List<String> differing(Config room, Simulation fresh, DataFiles files) {
        if (room.options().keySet().stream().noneMatch(Fingerprints::isKey)) {
            return List.of();
        }
        return files.digests(fresh).entrySet().stream()
                .filter(own -> room.option(own.getKey()) != null)
                .filter(own -> !Long.toHexString(own.getValue()).equals(room.option(own.getKey())))
                .map(own -> Fingerprints.nameIn(own.getKey()))
                .distinct()
                .toList();
    }
}
