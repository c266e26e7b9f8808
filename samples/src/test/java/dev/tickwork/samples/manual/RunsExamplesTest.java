package dev.tickwork.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import org.junit.jupiter.api.Test;

/** The examples of many runs in docs/games.md. */
class RunsExamplesTest {
    enum Button {
        START
    }

    static Tickwork game() {
        return Tickwork.game("Caves", config -> config.option("--map") == null ? new Title() : new Level())
                .option("--map", "The map to play.")
                .bind(Button.START, Key.ENTER);
    }

    record Title() implements Game {
        @Override
        public void step(Tick tick) {
            if (tick.anyPressed(Button.START)) tick.startRun(Options.NONE.with("--map", "cave.tmx"));
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.text("Press Enter", 20, 20);
            Ending last = canvas.view().lastEnding();
            if (last != null) canvas.text(last.message(), 20, 40);
        }
    }

    record Level() implements Game {
        @Override
        public void step(Tick tick) {
            if (tick.number() == 10) tick.endRun();
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void theTitleStartsALevelWhichEndsAtTheTitle() {
        try (Engine engine = game().start("--headless")) {
            engine.devices().button(Key.ENTER, true, 0);
            frames(engine, 5);
            assertThat(engine.simulation().sceneName()).isEqualTo("Level");
            frames(engine, 20);
            assertThat(engine.simulation().sceneName()).isEqualTo("Title");
            assertThat(engine.view().lastEnding().reason()).isEqualTo(Ending.Reason.LEFT);
        }
    }

    @Test
    void aDemoFinishesAndItsSeedIsNotInherited() {
        Options demo =
                Options.NONE.with(Options.AUTOPILOT).with(Options.SEED, 7L).with(Options.TICKS, 600L);
        try (Engine engine = game().start("--headless", "--seed", "3")) {
            engine.view().startRun(demo);
            frames(engine, 590);
            assertThat(engine.simulation().config().seed()).isEqualTo(7);
            frames(engine, 20);
            assertThat(engine.simulation().config().seed()).isEqualTo(3);
            assertThat(engine.view().lastEnding().reason()).isEqualTo(Ending.Reason.FINISHED);
        }
    }

    private static void frames(Engine engine, int count) {
        for (int i = 0; i < count; i++) assertThat(engine.frame()).isTrue();
    }
}
