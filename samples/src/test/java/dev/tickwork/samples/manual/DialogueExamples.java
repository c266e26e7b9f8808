package dev.tickwork.samples.manual;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.ui.dialogue.Dialogue;
import dev.tickwork.ui.dialogue.DialogueBox;
import dev.tickwork.ui.dialogue.Flags;
import java.util.function.Consumer;

/** The examples in docs/dialogue.md, which are compiled and not run. */
abstract class DialogueExamples {
    enum Act {
        USE,
        UP,
        DOWN
    }

    static final Sound BLIP = Sound.of("blip.wav");

    static final Dialogue KEEPER = Dialogue.of("talk/keeper.csv");

    private final Flags flags = new Flags();
    private final DialogueBox talk = new DialogueBox(flags, Act.USE, Act.UP, Act.DOWN).blip(BLIP);

    public void step(Tick tick) {
        if (talk.step(tick, tick.seat(0))) return; // The box has this tick's input.
        if (tick.seat(0).pressed(Act.USE) && nearKeeper()) talk.start(KEEPER);
        if (flags.isSet("lamp_lit")) tick.goTo(new Won());
    }

    public void draw(Canvas canvas) {
        drawWorld(canvas);
        talk.draw(canvas);
    }

    public void assets(Consumer<Asset> needed) {
        needed.accept(KEEPER); // Checks the sheet and loads its portraits before play.
    }

    abstract boolean nearKeeper();

    abstract void drawWorld(Canvas canvas);

    static final class Won implements Game {

        public void step(Tick tick) {}

        public void draw(Canvas canvas) {}
    }
}
