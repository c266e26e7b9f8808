package dev.tickwork.lobby.internal;

import dev.tickwork.core.Options;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Devices;
import dev.tickwork.lobby.Lobby;
import dev.tickwork.match.LocalNetwork;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.MatchStatus.Player;
import dev.tickwork.match.spi.RoomLinks;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.Ui;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ready-made lobby: how friends get in, who is in, and what the match waits for. */
final class LobbyScreen implements Lobby {
    private static final int CODE_SIZE = 3;
    private static final int ROSTER_ROWS = 4;
    private static final int ROSTER_HEIGHT = 48;
    private static final long COPIED_NANOS = 2_000_000_000L;

    private final Wiring wiring;
    private final Run run;
    private @Nullable Theme large;
    private String copied = "";
    private long copiedAt;

    LobbyScreen(Wiring wiring) {
        this.wiring = wiring;
        run = wiring.get(Run.class);
    }

    @Override
    public void draw(Ui ui, MatchStatus match) {
        List<Player> players = match.players();
        boolean isIn = !players.isEmpty() || match.spectators() > 0;
        ui.width(Look.WIDTH)
                .dialog(
                        match.roomCode() != null
                                ? "tickwork.lobby.roomCode"
                                : wiring.get(Definition.class).name());
        showWayIn(ui, match);
        showRoster(ui, match, players, isIn ? match.playersNeeded() : 0);
        showStatus(ui, match, players, isIn);
        Options options = wiring.options();
        if (isIn ? match.localSeats() != 0 : !options.has(MatchOptions.SPECTATE)) {
            ui.id(1).row();
            match.setReady(ui.toggle("tickwork.lobby.iAmReady", match.isReady()));
            if (match.canStart() && ui.button("tickwork.lobby.start")) match.start();
            ui.end();
        }
        showButtons(ui, match);
        ui.end();
    }

    /** Adds what is still of use once the match has started, when a friend may yet want to come. */
    void showRoom(Ui ui, MatchStatus match) {
        showWayIn(ui, match);
        showRoster(ui, match, match.players(), 0);
        showButtons(ui, match);
    }

    private void showButtons(Ui ui, MatchStatus match) {
        ui.row();
        offerCopies(ui, match);
        if (ui.button("tickwork.pause.leave")) leave(ui.view());
        ui.end();
    }

    /** A match from the command line or a link has no run to go back to, and the window must stay. */
    private void leave(View view) {
        if (run.hasSuccessor()) {
            view.endRun();
        } else {
            view.startRun(Options.NONE);
        }
    }

    private void showWayIn(Ui ui, MatchStatus match) {
        String code = match.roomCode();
        Theme theme = Look.theme(ui);
        if (code == null) {
            ui.anchor(0.5f, 0).color(theme.accent()).text(Destination.withoutKey(address(match)));
            return;
        }
        if (large == null) large = theme.font(theme.font(), CODE_SIZE * theme.textSize());
        ui.theme(large).anchor(0.5f, 0).color(theme.accent()).text(code);
    }

    private String address(MatchStatus match) {
        LocalNetwork network = wiring.find(LocalNetwork.class);
        return network == null ? match.address() : network.addressOf(match);
    }

    private static void showRoster(Ui ui, MatchStatus match, List<Player> players, int seats) {
        if (players.size() > ROSTER_ROWS) ui.height(ROSTER_HEIGHT);
        ui.list();
        for (int i = 0; i < players.size(); i++) {
            Player player = players.get(i);
            ui.gap(4).row();
            if (player.name().equals("Player " + (player.seat() + 1))) {
                ui.label(ui.format("tickwork.lobby.player").with("count", player.seat() + 1));
            } else {
                ui.text(player.name());
            }
            if ((match.localSeats() >> player.seat() & 1) != 0)
                ui.enabled(false).label("tickwork.lobby.you");
            ui.space();
            if (player.isReady()) {
                ui.color(Look.GOOD).label("tickwork.lobby.ready");
            } else {
                ui.enabled(false).label("tickwork.lobby.notReady");
            }
            ui.end();
        }
        for (int i = players.size(); i < Math.min(seats, ROSTER_ROWS); i++) {
            ui.enabled(false).label("tickwork.lobby.openSeat");
        }
        ui.end();
    }

    private static void showStatus(Ui ui, MatchStatus match, List<Player> players, boolean isIn) {
        String trouble = match.trouble();
        int absent = match.playersNeeded() - players.size();
        int ready = 0;
        for (int i = 0; i < players.size(); i++) ready += players.get(i).isReady() ? 1 : 0;
        String status;
        if (match.progress() >= 0) {
            ui.bar(match.progress());
            status = "tickwork.lobby.receiving";
        } else if (!isIn) {
            status = "tickwork.lobby.connecting";
        } else if (match.hasStarted()) {
            status = "tickwork.lobby.begun";
        } else if (absent > 0) {
            status = match.canStart() ? "tickwork.lobby.waitOrStart" : "tickwork.lobby.waiting";
        } else {
            status = ready < match.playersNeeded() ? "tickwork.lobby.gettingReady" : "tickwork.lobby.starting";
        }
        if (trouble != null) {
            ui.anchor(0.5f, 0).color(Look.WARNING).text(ui.view().texts().translate(trouble));
        } else {
            ui.anchor(0.5f, 0).label(ui.format(status).with("count", absent));
        }
        if (match.spectators() > 0)
            Look.note(ui, ui.format("tickwork.lobby.watching").with("count", match.spectators()));
    }

    private void offerCopies(Ui ui, MatchStatus match) {
        String code = match.roomCode();
        if (code == null) {
            if (copyButton(ui, "tickwork.lobby.copyAddress")) copy(address(match));
            return;
        }
        if (copyButton(ui, "tickwork.lobby.copyCode")) copy(code);
        RoomLinks links = wiring.find(RoomLinks.class);
        if (copyButton(ui, links != null ? "tickwork.lobby.copyLink" : "tickwork.lobby.copyInvitation")) {
            copy(links != null ? links.linkTo(match.address(), code) : Destination.invitation(match.address(), code));
        }
    }

    /** For a moment after it is pressed, the button says that it has worked. */
    private boolean copyButton(Ui ui, String label) {
        boolean isFresh = copied.equals(label) && wiring.clock().nanos() - copiedAt < COPIED_NANOS;
        if (!ui.id(label.hashCode()).button(isFresh ? "tickwork.lobby.copied" : label)) return false;
        copied = label;
        copiedAt = wiring.clock().nanos();
        return true;
    }

    private void copy(String text) {
        wiring.get(Devices.class).typing().copy(text);
    }
}
