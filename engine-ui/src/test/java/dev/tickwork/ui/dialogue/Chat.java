package dev.tickwork.ui.dialogue;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.ui.Theme;

/** A game that is one conversation over a green field, seen by a camera far from the origin. */
final class Chat implements Game {
    static final int FIELD = 0x3E7A48;

    enum Act {
        USE,
        UP,
        DOWN
    }

    final Flags flags = new Flags();
    final DialogueBox box = new DialogueBox(flags, Act.USE, Act.UP, Act.DOWN);
    final Dialogue dialogue;
    int wantedChoice;
    int starts;
    transient Theme theme = Theme.DEFAULT;

    Chat(Dialogue dialogue) {
        this.dialogue = dialogue;
    }

    static Tickwork of(Dialogue dialogue) {
        return Tickwork.game("Chat", () -> new Chat(dialogue))
                .size(320, 180)
                .bind(Act.USE, Key.ENTER)
                .bind(Act.UP, Key.UP)
                .bind(Act.DOWN, Key.DOWN);
    }

    @Override
    public void step(Tick tick) {
        if (box.step(tick, tick.seat(0)) || !tick.seat(0).pressed(Act.USE)) return;
        box.start(dialogue);
        starts++;
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.clear(FIELD);
        canvas.camera().centerOn(1000 + canvas.tick() * 0.7f, 500);
        box.draw(canvas, theme);
    }

    @Override
    public void autopilot(Pilot pilot) {
        if (box.isOpen()) box.autopilot(pilot, wantedChoice);
        else pilot.tapEvery(12, Act.USE);
    }
}
