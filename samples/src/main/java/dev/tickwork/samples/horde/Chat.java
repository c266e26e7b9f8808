package dev.tickwork.samples.horde;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.samples.horde.Horde.Say;
import dev.tickwork.ui.Ui;
import java.util.ArrayList;
import java.util.List;

/** The last few things that the players said. It is handed from scene to scene. */
final class Chat {
    private static final int MOST_LINES = 4;
    private static final int LONGEST = 60;
    private static final int SHOWN_TICKS = 10 * Horde.SECOND;

    record Line(int seat, String name, String text, long tick) {}

    final List<Line> lines = new ArrayList<>();
    private int players;

    void step(Tick tick) {
        players = 0;
        for (int i = 0; i < tick.seats(); i++) {
            Seat seat = tick.seat(i);
            if (seat.isPresent()) players++;
            if (seat.message() instanceof Say say && isFit(say.text())) {
                if (lines.size() == MOST_LINES) lines.remove(0);
                lines.add(new Line(i, seat.name(), say.text(), tick.number()));
                tick.play(Sounds.GEM).pitch(0.75f);
            }
        }
        if (!lines.isEmpty() && tick.number() - lines.get(0).tick() > SHOWN_TICKS) lines.remove(0);
    }

    /** Another machine can send any text, and a long one would cover everyone's screen. */
    private static boolean isFit(String text) {
        return !text.isBlank()
                && text.codePointCount(0, text.length()) <= LONGEST
                && text.chars().noneMatch(Character::isISOControl);
    }

    void draw(Canvas canvas) {
        if (players < 2 && lines.isEmpty()) return;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            canvas.screen()
                    .text("", 5, Horde.HEIGHT - 24 - 10 * (lines.size() - i))
                    .ink(Art.CLOAKS.get(line.seat()))
                    .append(line.name())
                    .append(": ")
                    .endInk()
                    .append(line.text())
                    .outline(Art.INK, 1);
        }
        Ui ui = Ui.of(canvas);
        ui.anchor(0, 1).width(120).hud();
        String said = ui.hotkey(Key.T).hotkey(Pad.BACK).prompt("chat", LONGEST);
        if (said != null) ui.send(new Say(said));
        ui.end();
    }
}
