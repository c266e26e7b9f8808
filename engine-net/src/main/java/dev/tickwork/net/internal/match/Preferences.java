package dev.tickwork.net.internal.match;

import dev.tickwork.net.internal.wire.Lag;

/**
 * How one machine takes part in a match.
 *
 * @param name the player's name, or empty
 * @param inputDelay the ticks between reading an input and acting on it
 * @param window the ticks that a peer may show beyond those for which it has everyone's input
 */
public record Preferences(String name, boolean spectates, int inputDelay, int window, Lag lag) {
    public static final int MAX_INPUT_DELAY = 30;
}
