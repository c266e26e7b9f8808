package dev.tickwork.net.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Run;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.MatchStatus.Player;
import dev.tickwork.ui.Ui;
import java.util.List;

/** What a player sees of the network: the lobby, and a line when the match is held up. */
final class LobbyScreen implements Overlay {
    private static final int WIDTH = 200;
    private static final int READY = 0x6FDC7C;
    private static final int WARNING = 0xFFB347;

    private final MatchStatus match;
    private final Run run;
    private final String game;

    LobbyScreen(MatchStatus match, Run run, String game) {
        this.match = match;
        this.run = run;
        this.game = game;
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        Ui ui = Ui.of(canvas);
        String trouble = match.trouble();
        if (!match.hasStarted() && !run.isOver()) {
            ui.width(WIDTH).dialog(game);
            lobby(ui);
        } else if (trouble != null) {
            ui.anchor(0.5f, 1).panel("");
        } else {
            return;
        }
        if (trouble != null)
            ui.anchor(0.5f, 0).color(WARNING).text(ui.view().texts().translate(trouble));
        ui.end();
    }

    private void lobby(Ui ui) {
        String code = match.roomCode();
        if (code == null) {
            ui.anchor(0.5f, 0).enabled(false).text(match.address());
        } else {
            ui.anchor(0.5f, 0).label(ui.format("tickwork.lobby.code").with("code", code));
        }
        List<Player> players = match.players();
        boolean isIn = !players.isEmpty() || match.spectators() > 0;
        int missing = match.playersNeeded();
        ui.list();
        for (int i = 0; i < players.size(); i++) {
            row(ui, players.get(i));
            missing -= players.get(i).isReady() ? 1 : 0;
        }
        for (int i = players.size(); isIn && i < match.playersNeeded(); i++) {
            ui.enabled(false).label("tickwork.lobby.openSeat");
        }
        ui.end();
        if (match.progress() >= 0) ui.bar(match.progress());
        String status = !isIn
                ? "tickwork.lobby.connecting"
                : missing > 0 ? "tickwork.lobby.waiting" : "tickwork.lobby.starting";
        ui.anchor(0.5f, 0).label(ui.format(status).with("count", missing));
        if (match.spectators() > 0) {
            ui.anchor(0.5f, 0)
                    .enabled(false)
                    .label(ui.format("tickwork.lobby.watching").with("count", match.spectators()));
        }
        if (run.hasSuccessor() && ui.button("tickwork.pause.leave")) ui.view().endRun();
    }

    private void row(Ui ui, Player player) {
        ui.gap(4).row();
        ui.text(player.label());
        if ((match.localSeats() >> player.seat() & 1) != 0) ui.enabled(false).label("tickwork.lobby.you");
        ui.space();
        if (player.isReady()) {
            ui.color(READY).label("tickwork.lobby.ready");
        } else {
            ui.enabled(false).label("tickwork.lobby.notReady");
        }
        ui.end();
    }
}
