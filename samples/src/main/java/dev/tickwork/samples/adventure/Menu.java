package dev.tickwork.samples.adventure;

import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Effect;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.replay.Saves;
import dev.tickwork.samples.adventure.Adventure.Action;
import dev.tickwork.ui.Button;
import dev.tickwork.ui.MenuBox;
import dev.tickwork.ui.MenuControls;
import dev.tickwork.ui.MenuItem;
import java.util.List;
import java.util.function.Consumer;

/** The title screen, over the harbour at dusk. */
final class Menu implements Scene {
    static final MenuControls CONTROLS = MenuControls.of(Action.UP, Action.DOWN, Action.USE);

    /** A step cannot look at the disk, so {@link #draw} sends this as input when there is a save. */
    static final int SAVE_FOUND = 1;

    private static final Effect LOAD = Saves.load(Saves.QUICK);

    final MenuBox menu =
            new MenuBox(Adventure.WIDTH, Adventure.HEIGHT).at(208, 92).width(92);
    final Button start = menu.button("New game");
    final Button resume = menu.button("Continue");
    private final Button quit = menu.button("Quit");
    private final TileMap firstMap;

    /** Every map and sheet of the quest. Replays fingerprint them here; {@code uses} would also keep them loaded. */
    final List<Asset> story;

    Menu(TileMap firstMap) {
        this.firstMap = firstMap;
        resume.setEnabled(false);
        story = Story.from(firstMap);
    }

    @Override
    public boolean isMenu() {
        return true;
    }

    @Override
    public void assets(Consumer<Asset> needed) {
        needed.accept(Adventure.HARBOUR);
        needed.accept(Sounds.NIGHT);
    }

    @Override
    public void enter(Tick tick) {
        tick.music(Sounds.NIGHT);
    }

    @Override
    public void step(Tick tick) {
        for (int seat = 0; seat < tick.seats(); seat++) {
            if (tick.seat(seat).command() == SAVE_FOUND) resume.setEnabled(true);
        }
        MenuItem used = menu.step(tick, CONTROLS, Art.THEME);
        if (used == start) tick.goTo(new Area(firstMap, "", new Quest(firstMap)));
        if (used == resume) tick.play(LOAD);
        if (used == quit) tick.quit();
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.tapEvery(45, Action.USE);
    }

    @Override
    public void draw(Canvas canvas) {
        if (!resume.isEnabled() && !Saves.of(canvas.view()).slots().isEmpty())
            canvas.view().command(SAVE_FOUND);
        Backdrop.dark(canvas, 0xB890C0);
        canvas.sprite(Art.LOGO, 108, 24);
        canvas.sprite(Art.WICK.animation("idle").at(canvas.tick()), 228, 30);
        canvas.rect(0, 165, Adventure.WIDTH, 15).color(Art.INK).alpha(0.7f);
        canvas.text(canvas.view().texts().get("title.keys"), 160, 172)
                .centered()
                .color(Art.CREAM);
        menu.draw(canvas, Art.THEME);
    }
}
