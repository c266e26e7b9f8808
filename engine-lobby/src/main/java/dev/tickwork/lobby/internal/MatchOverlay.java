package dev.tickwork.lobby.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Run;
import dev.tickwork.lobby.Lobby;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.ui.PauseMenu;
import dev.tickwork.ui.Ui;
import org.jspecify.annotations.Nullable;

/** What a player sees of a match: the lobby, a line when play is held up, and the room's page in the pause menu. */
final class MatchOverlay implements Overlay, PauseMenu.Rows {
    private final MatchStatus match;
    private final Run run;
    private final LobbyScreen standard;
    private final Lobby lobby;

    MatchOverlay(MatchStatus match, Run run, LobbyScreen standard, @Nullable Lobby own) {
        this.match = match;
        this.run = run;
        this.standard = standard;
        lobby = own == null ? standard : own;
    }

    private boolean isInLobby() {
        return !match.hasStarted() || (match.localSeats() != 0 && !match.isReady());
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        String trouble = match.trouble();
        if (isInLobby() && !run.isOver()) {
            lobby.draw(Ui.of(canvas), match);
        } else if (trouble != null) {
            Ui ui = Ui.of(canvas);
            ui.anchor(0.5f, 1).panel("");
            ui.anchor(0.5f, 0).color(Look.WARNING).text(ui.view().texts().translate(trouble));
            ui.end();
        }
    }

    @Override
    public void addRows(Ui ui) {
        if (!isInLobby() && Look.page(ui, "tickwork.lobby.room")) {
            standard.showRoom(ui, match);
            Look.endPage(ui);
        }
    }
}
