package dev.tickwork.samples.platformer;

import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.platformer.WindUp.Action;
import dev.tickwork.ui.Button;
import dev.tickwork.ui.Choice;
import dev.tickwork.ui.MenuBox;
import dev.tickwork.ui.MenuControls;
import java.util.List;

/** The title screen. */
final class Menu implements Scene {
    static final MenuControls CONTROLS =
            MenuControls.of(Action.UP, Action.DOWN, Action.ACCEPT).sideways(Action.LEFT, Action.RIGHT);

    private final List<TileMap> maps;
    private final MenuBox menu = new MenuBox(WindUp.WIDTH, WindUp.HEIGHT).at(WindUp.WIDTH / 2, 84);
    private final Button play = menu.button("Play");
    private final Choice level;

    Menu(List<TileMap> maps) {
        this.maps = maps;
        level = menu.choice("Level", maps.stream().map(Course::titleOf).toArray(String[]::new));
    }

    @Override
    public boolean isMenu() {
        return true;
    }

    @Override
    public void enter(Tick tick) {
        tick.music(Sounds.MEADOW);
    }

    @Override
    public void step(Tick tick) {
        if (menu.step(tick, CONTROLS, Art.THEME) == play) tick.goTo(new Level(new Journey(maps), level.index()));
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.tapEvery(45, Action.ACCEPT);
    }

    @Override
    public void draw(Canvas canvas) {
        Parade.draw(canvas, WindUp.MAPS.get(level.index()), "run");
        canvas.sprite(Art.LOGO, WindUp.WIDTH / 2f, 44 + 2 * Trig.sin(canvas.tick() * 0.05f))
                .centered();
        menu.draw(canvas, Art.THEME);
        canvas.rect(0, 191, WindUp.WIDTH, 25).color(Art.INK).alpha(0.7f);
        Hud.caption(canvas, "Arrows: move    Space: jump    X: shoot    Hold R: rewind", 198);
        Hud.caption(canvas, "Friends join at any time: W A S D with F and G, or a pad", 209)
                .color(Art.GOLD);
    }
}
