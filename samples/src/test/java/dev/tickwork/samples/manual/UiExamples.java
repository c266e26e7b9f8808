package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Trig;
import dev.tickwork.ui.Button;
import dev.tickwork.ui.Choice;
import dev.tickwork.ui.MenuBox;
import dev.tickwork.ui.MenuControls;
import dev.tickwork.ui.MenuItem;
import dev.tickwork.ui.Particles;
import dev.tickwork.ui.PauseMenu;
import dev.tickwork.ui.Slider;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.Toggle;
import dev.tickwork.ui.Tween;

/** The examples in docs/ui.md, which are compiled and not run. */
abstract class UiExamples {
    enum Action {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        ACCEPT
    }

    record Level(int index, int lives, boolean hints) implements Game {
        public void step(Tick tick) {}

        public void draw(Canvas canvas) {}
    }

    static final class Brick {
        float x;
        float y;
        int color;
    }

    static final class Menu implements Scene {
        static final MenuControls CONTROLS =
                MenuControls.of(Action.UP, Action.DOWN, Action.ACCEPT).sideways(Action.LEFT, Action.RIGHT);

        final MenuBox menu = new MenuBox(320, 180).title("Caves");
        final Button play = menu.button("Play");
        final Choice level = menu.choice("Level", "Easy", "Hard");
        final Slider lives = menu.slider("Lives", 1, 9, 3);
        final Toggle hints = menu.toggle("Hints", true);
        final Button quit = menu.button("Quit");

        @Override
        public void step(Tick tick) {
            MenuItem used = menu.step(tick, CONTROLS);
            if (used == play) tick.goTo(new Level(level.index(), lives.value(), hints.isOn()));
            if (used == quit) tick.quit();
        }

        @Override
        public void draw(Canvas canvas) {
            menu.draw(canvas);
        }
    }

    static final Theme THEME =
            Theme.DEFAULT.colors(0x1B2B22, 0xF4F1E0, 0x9BE564).font(Font.of("ui.ttf"), 9);

    void describe() {
        Tickwork.game("Caves", Menu::new).with(THEME).with(PauseMenu.DEFAULT.withSaves());
    }

    final Tween bannerY = new Tween(-20).to(40, 30, Ease.BACK_OUT).delay(60).to(-20, 20, Ease.QUAD_IN);
    final Tween bob = new Tween(0).to(3, 40, Ease.SINE_IN_OUT).yoyo().forever();

    public void step(Tick tick) {
        if (bannerY.step(tick)) startRound(); // true on the step that ends it
    }

    public void draw(Canvas canvas) {
        canvas.text("Ready", 8, bannerY.value(canvas)); // blended between ticks
    }

    abstract void startRound();

    static final Particles SPARKS = Particles.burst(14)
            .speed(40, 140)
            .gravity(0, 300)
            .drag(2)
            .life(0.3f, 0.7f)
            .size(3, 1);
    static final Particles SMOKE =
            Particles.burst(3).round().direction(-Trig.PI / 2, 0.6f).size(3, 9).colors(0xFFE08A, 0xFF6A2B, 0x444444);

    void shatter(Brick brick, Tick tick) {
        tick.play(SPARKS).at(brick.x, brick.y).color(brick.color);
    }
}
