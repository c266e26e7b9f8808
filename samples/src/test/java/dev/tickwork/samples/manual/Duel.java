package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.View;
import dev.tickwork.lobby.Lobby;
import dev.tickwork.lobby.Online;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.RoomCodes;
import dev.tickwork.ui.Ui;
import java.util.Objects;

/** The manual's example of a game with its own screens for playing online. */
final class Duel implements Game {
    private static final class Form {
        String code = "";
    }

    private final String hub;

    Duel(String hub) {
        this.hub = hub;
    }

    static Tickwork withOwnScreens(String hub) {
        return Tickwork.game("Duel", () -> new Duel(hub)).seats(2).with(Lobby.of(Duel::drawLobby));
    }

    static Tickwork withReadyMadeScreen() {
        return Tickwork.game("Duel", Title::new).seats(2).with(Online.screen());
    }

    static final class Title implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {
            Ui ui = Ui.of(canvas);
            ui.menu("Duel");
            Online.page(ui);
            if (ui.button("Quit")) ui.view().endRun();
            ui.end();
        }
    }

    static void drawMenu(Ui ui, String hub) {
        View view = ui.view();
        Form form = ui.local(Form.class, Form::new);
        MatchOptions match = MatchOptions.hub(hub).unready();
        ui.menu("Duel");
        if (ui.button("Challenge a friend")) view.startRun(match.players(2).build());
        form.code = ui.textField("Code", form.code, RoomCodes.LENGTH);
        if (ui.entered()) view.startRun(match.room(form.code).build());

        Ending last = view.lastEnding();
        if (MatchException.reasonOf(last) == MatchException.Reason.NO_SUCH_ROOM) {
            ui.label("Nobody waits for you there.");
        } else if (last != null) {
            ui.text(Online.explain(last, view.texts()));
        }
        ui.end();
    }

    static void drawLobby(Ui ui, MatchStatus match) {
        ui.dialog("Tell your rival");
        ui.text(Objects.requireNonNullElse(match.roomCode(), match.address()));
        for (MatchStatus.Player player : match.players()) ui.text(player.name());
        match.setReady(ui.toggle("En garde", match.isReady()));
        if (ui.button("Run away")) ui.view().endRun();
        ui.end();
    }

    @Override
    public void step(Tick tick) {}

    @Override
    public void draw(Canvas canvas) {
        if (canvas.view().find(MatchStatus.class) == null) drawMenu(Ui.of(canvas), hub);
    }
}
