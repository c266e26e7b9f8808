package dev.tickwork.samples.frozen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Ease;
import dev.tickwork.samples.frozen.Museum.Act;
import dev.tickwork.ui.Button;
import dev.tickwork.ui.Choice;
import dev.tickwork.ui.MenuBox;
import dev.tickwork.ui.MenuControls;
import dev.tickwork.ui.Slider;
import dev.tickwork.ui.Toggle;
import dev.tickwork.ui.Tween;
import dev.tickwork.ui.dialogue.Dialogue;
import dev.tickwork.ui.dialogue.DialogueBox;
import dev.tickwork.ui.dialogue.Flags;

/** A scene that suspends {@link Museum} for a hundred ticks, and holds the user interface's state types. */
final class Desk implements Scene {
    private static final MenuControls CONTROLS =
            MenuControls.of(Act.UP, Act.DOWN, Act.JUMP).sideways(Act.LEFT, Act.RIGHT);

    final Museum museum;
    final MenuBox menu = new MenuBox(320, 180).title("Desk");
    final Slider guests = menu.slider("Guests", 1, 9, 3);
    final Choice tour = menu.choice("Tour", "Short", "Long");
    final Toggle map = menu.toggle("Map", true);
    final Button leave = menu.button("Leave");
    final Flags flags = new Flags();
    final DialogueBox talk = new DialogueBox(flags, Act.USE, Act.UP, Act.DOWN);
    final Tween visit = new Tween(0).to(40, 100, Ease.BACK_OUT);

    Desk(Museum museum) {
        this.museum = museum;
    }

    @Override
    public void enter(Tick tick) {
        talk.start(Dialogue.of("museum/talk.csv"));
    }

    @Override
    public void step(Tick tick) {
        menu.step(tick, CONTROLS);
        talk.step(tick, tick.seat(0));
        if (visit.step(tick)) tick.pop();
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.tapEvery(21, Act.RIGHT).tapEvery(13, Act.USE);
    }

    @Override
    public void draw(Canvas canvas) {}
}
