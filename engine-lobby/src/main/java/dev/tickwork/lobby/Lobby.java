package dev.tickwork.lobby;

import dev.tickwork.core.Feature;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.ui.Ui;

/**
 * Draws what a player sees between joining a room and playing. Every match has a ready-made one. To replace it, hand
 * another to the definition with {@code with(Lobby.of(MyGame::drawLobby))}.
 */
@FunctionalInterface
public interface Lobby extends Feature {
    /** Returns its argument, so that a lambda can be handed over as a feature. */
    static Lobby of(Lobby lobby) {
        return lobby;
    }

    /** Declares whole screens, such as a dialog, in each frame until the match has started and this machine is ready. */
    void draw(Ui ui, MatchStatus match);
}
