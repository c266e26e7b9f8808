package dev.tickwork.match.internal.handshake;

import dev.tickwork.core.Config;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.DataFiles;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.spi.Lag;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What two machines must share to play together, and the words for what they do not. */
public final class Compatibility {
    private Compatibility() {}

    /** Describes the room that a simulation at tick 0 would be played in. */
    public static Room describe(Simulation fresh, DataFiles files, long id, Kind kind, Lag lag) {
        Definition game = fresh.definition();
        return new Room(
                id,
                kind,
                game.name(),
                game.version(),
                game.ticksPerSecond(),
                Fingerprints.ofBuild(fresh),
                lag,
                RoomFiles.addTo(fresh, files),
                Fingerprints.ofAssets(fresh));
    }

    /** Checks what is known before the game is built. */
    public static void checkGame(Room room, Definition game, String where) {
        if (!room.game().equals(game.name())) {
            throw new MatchException(
                    Reason.OTHER_GAME,
                    where + ": The room plays another game: " + room.game() + ", not " + game.name() + ".");
        }
        if (!room.gameVersion().equals(game.version())) {
            throw new MatchException(
                    Reason.OTHER_BUILD,
                    where + ": The room runs another build: version " + room.gameVersion() + ", not " + game.version()
                            + ".");
        }
        if (room.kind() == Kind.RELAY && room.config().seats() > game.seats()) {
            throw new MatchException(
                    Reason.OTHER_BUILD,
                    where + ": The room runs another build: " + room.config().seats() + " seats, not " + game.seats()
                            + ".");
        }
        if (room.ticksPerSecond() != game.ticksPerSecond()) {
            throw new MatchException(
                    Reason.OTHER_BUILD,
                    where + ": The room runs another build: " + room.ticksPerSecond() + " ticks a second, not "
                            + game.ticksPerSecond() + ".");
        }
    }

    /** Returns how the code or the assets of a simulation at tick 0 differ from the room's, or null if they do not. */
    public static @Nullable MatchException differenceInContent(
            Room room, Simulation fresh, DataFiles files, String where) {
        if (room.build() != Fingerprints.ofBuild(fresh)) {
            return new MatchException(
                    Reason.OTHER_BUILD,
                    where + ": The room runs another build of " + room.game()
                            + ": its classes differ from these. Run the same files on every machine.");
        }
        Map<String, Long> own = Fingerprints.ofAssets(fresh);
        Set<String> differing = new TreeSet<>(own.keySet());
        differing.addAll(room.assets().keySet());
        differing.removeIf(name -> Objects.equals(own.get(name), room.assets().get(name)));
        differing.addAll(RoomFiles.differing(room.config(), fresh, files));
        if (differing.isEmpty()) {
            return null;
        }
        return new MatchException(
                Reason.OTHER_ASSETS,
                where + ": The room has another asset set. These differ: "
                        + differing.stream().limit(5).collect(Collectors.joining(", "))
                        + (differing.size() > 5 ? " and more" : ""));
    }

    /**
     * Returns the room's configuration. The state names a file by the room's path, so where this machine has its own
     * copy, that path is made to read the copy in this run.
     */
    public static Config adopt(Room room, Definition game, Config own, Assets assets, String where) {
        for (Definition.GameOption option : game.options()) {
            String theirs = room.config().option(option.name());
            String mine = own.option(option.name());
            if (Objects.equals(theirs, mine)) {
                continue;
            }
            if (!option.isFile()) {
                if (mine != null) {
                    LoggerFactory.getLogger(Compatibility.class)
                            .warn("{} is the room's to choose, and is ignored", option.name());
                }
            } else if (theirs == null) {
                throw new MatchException(
                        Reason.OTHER_ASSETS,
                        where + ": The room has another asset set: it plays without " + option.name() + ".");
            } else if (mine != null) {
                assets.substitute(theirs, mine);
            } else if (room.kind() == Kind.RELAY || !assets.exists(theirs)) {
                // Whoever opens a room at a hub may be a stranger, who must not choose a file of this machine's.
                throw new MatchException(
                        Reason.OTHER_ASSETS,
                        where + ": The room plays " + theirs + ". Give your copy of it with " + option.name() + ".");
            }
        }
        return RoomFiles.without(room.config());
    }
}
