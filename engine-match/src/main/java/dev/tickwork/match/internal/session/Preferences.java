package dev.tickwork.match.internal.session;

import dev.tickwork.core.Options;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.spi.Lag;

/**
 * How one machine takes part in a match.
 *
 * @param name the player's name, or empty
 * @param inputDelay the ticks between reading an input and acting on it
 * @param window the ticks that a peer may show beyond those for which it has everyone's input
 * @param localPlayers how many seats it asks for from the start
 */
public record Preferences(
        String name, boolean spectates, int inputDelay, int window, Lag lag, int localPlayers, boolean startsReady) {
    public static final int MAX_INPUT_DELAY = 30;

    /** Makes the preferences of one player who is ready. */
    public Preferences(String name, boolean spectates, int inputDelay, int window, Lag lag) {
        this(name, spectates, inputDelay, window, lag, 1, true);
    }

    public static Preferences of(Options options, int ticksPerSecond) {
        return new Preferences(
                options.get(MatchOptions.NAME, "").strip(),
                options.has(MatchOptions.SPECTATE),
                options.get(MatchOptions.INPUT_DELAY, 0L).intValue(),
                options.get(MatchOptions.MAX_PREDICTION, Math.max(4L, ticksPerSecond / 2))
                        .intValue(),
                Lag.of(options),
                options.get(MatchOptions.LOCAL_PLAYERS, 1L).intValue(),
                !options.has(MatchOptions.UNREADY));
    }

    /** Returns this machine's request to join a room. */
    public Join join(Room room, int version, long token, int peerPort, int players, long base) {
        return new Join(version, room.game(), name, spectates, true, room.id(), token, peerPort, lag, players, base);
    }
}
