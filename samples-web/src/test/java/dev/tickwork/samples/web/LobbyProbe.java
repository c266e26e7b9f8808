package dev.tickwork.samples.web;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Key;
import dev.tickwork.lobby.Online;
import dev.tickwork.match.MatchStatus;

/** A game for three with the "Play online" screen. It prints how its match stands, and ends once all three have moved. */
public final class LobbyProbe implements Scene {
    enum Action {
        MOVE
    }

    final long[] movedAt = new long[4];

    /** Tells a test what a player would read in the lobby. */
    private static final class Commentator implements Extension {
        private String said = "";

        @Override
        public void open(Wiring wiring) {
            wiring.add((FrameListener) seconds -> comment(wiring.find(MatchStatus.class)));
        }

        private void comment(MatchStatus match) {
            if (match == null) return;
            StringBuilder news = new StringBuilder(match.confirmedTick() > 0 ? "playing" : "lobby");
            for (MatchStatus.Player player : match.players()) news.append(player.isReady() ? " ready" : " unready");
            if (!said.contentEquals(news)) System.out.println(news + ".");
            said = news.toString();
        }
    }

    public static void main(String[] args) {
        game().run(args);
    }

    static Tickwork game() {
        return Tickwork.game("Lobby", LobbyProbe::new)
                .size(320, 180)
                .seats(4)
                .bind(Action.MOVE, Key.SPACE)
                .with(Online.screen())
                .with(new Commentator());
    }

    @Override
    public boolean isMenu() {
        return true;
    }

    @Override
    public void step(Tick tick) {
        for (int seat = 0; seat < tick.seats(); seat++) {
            if (tick.seat(seat).pressed(Action.MOVE)) movedAt[seat] = tick.number();
        }
        if (movedAt[0] > 0 && movedAt[1] > 0 && movedAt[2] > 0) tick.quit();
    }

    @Override
    public void draw(Canvas canvas) {}
}
