package dev.tickwork.match.internal.session;

import dev.tickwork.core.Options;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.spi.Lag;

/**
 * How one machine takes part in a match.
 *
 * @param name the player's name, or empty
 * @param inputDelay the ticks between reading an input and acting on it
 * @param window the ticks that a peer may show beyond those for which it has everyone's input
 */
public record Preferences(String name, boolean spectates, int inputDelay, int window, Lag lag) {
    public static final int MAX_INPUT_DELAY = 30;

    public static Preferences of(Options options, int ticksPerSecond) {
        return new Preferences(
                options.get(MatchOptions.NAME, "").strip(),
                options.has(MatchOptions.SPECTATE),
                options.get(MatchOptions.INPUT_DELAY, 0L).intValue(),
                options.get(MatchOptions.MAX_PREDICTION, Math.max(4L, ticksPerSecond / 2))
                        .intValue(),
                Lag.of(options));
    }
}
