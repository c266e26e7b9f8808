package dev.tickwork.samples.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Music;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.math.Position;

/** The examples in docs/games.md, which are compiled and not run. */
abstract class GamesExamples implements Game {
    enum Move {
        LEFT,
        RIGHT
    }

    enum Kind {
        BAT
    }

    record Scored(int points) {}

    record Enemy() {}

    static final class Sounds {
        static final Sound HIT = Sound.of("hit.wav");
        static final Music THEME = Music.of("theme.ogg");
    }

    static final class Catch implements Game {
        final Position basket = new Position();

        public void step(Tick tick) {}

        public void draw(Canvas canvas) {}
    }

    private float x;
    private float y;
    private int score;

    void describe(String[] args) {
        Tickwork.game("Catch", Catch::new) // or config -> new Level(config.option("--map"))
                .size(320, 180) // game pixels; y grows downward
                .bind(Move.LEFT, Key.LEFT, Pad.LEFT)
                .run(args); // brings every option in command-line.md
    }

    void defeat(Enemy enemy, Tick tick) {
        tick.events().raise(new Scored(10)); // any state object; an enum constant makes no garbage
        tick.events().death(enemy).priority(5);
        tick.events().spawn(Kind.BAT, x, y).after(120); // in two seconds
    }

    @Override
    public void onEvent(Object event, Tick tick) {
        if (event instanceof Scored scored) score += scored.points();
    }

    void effects(Tick tick) {
        tick.play(Sounds.HIT).at(x, y).pitch(1.5f);
        tick.shake(3);
        tick.music(Sounds.THEME); // which track plays is state
    }

    void test(Tickwork definition) {
        Simulation game = definition.simulate(1).withSyncTest();
        game.pilot(0).hold(Move.RIGHT);
        game.step(60);
        assertEquals(304, game.scene(Catch.class).basket.x());
    }

    void loop(Tickwork definition, String[] args) {
        try (Engine engine = definition.start(args)) {
            while (engine.frame()) {
                engine.awaitNextFrame();
            }
        }
    }

    void typed(Tickwork definition) {
        try (Engine engine =
                definition.start(Options.NONE.with(Options.HEADLESS).with(Options.TICKS, 600L))) {
            while (engine.frame()) engine.awaitNextFrame();
            System.out.println(engine.view().lastEnding());
        }
    }
}
