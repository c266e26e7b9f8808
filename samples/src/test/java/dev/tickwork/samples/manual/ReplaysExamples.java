package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Determinism;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.Rewind;
import dev.tickwork.replay.Saves;
import dev.tickwork.samples.catching.Catch;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The examples in docs/replays.md, which are compiled and not run. */
abstract class ReplaysExamples {
    enum Action {
        SAVE,
        LOAD
    }

    static final class MyGame {
        static Tickwork game() {
            return Tickwork.game("Catch", Catch::new);
        }
    }

    @Test
    void levelOneStillPlays() {
        Replay.assertPlays(MyGame.game(), Path.of("src/test/replays/level1.replay"));
    }

    void rewind(String[] args) {
        Tickwork.game("Catch", Catch::new).with(Rewind.whileHeld(Key.R)).run(args);
    }

    public void step(Tick tick) {
        if (tick.anyPressed(Action.SAVE)) tick.play(Saves.save("castle"));
        if (tick.anyPressed(Action.LOAD)) tick.play(Saves.load("castle"));
    }

    public void draw(Canvas canvas) {
        int row = 0;
        for (Saves.Slot slot : Saves.of(canvas.view()).slots()) canvas.text(slot.name(), 8, 10 * row++);
    }

    @Test
    void isDeterministic() {
        Determinism.assertHolds(MyGame.game());
    }
}
