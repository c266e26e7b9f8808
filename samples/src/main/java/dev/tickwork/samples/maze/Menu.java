package dev.tickwork.samples.maze;

import dev.tickwork.assets.AsciiMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Config;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.maze.Maze.Action;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The title screen. */
final class Menu implements Scene {
    private final AsciiMap first;

    Menu(AsciiMap first) {
        this.first = first;
    }

    /** Reads a user's map at once, so that a bad one is refused before any window opens. */
    static Menu of(Config config) {
        String file = config.option("--map");
        if (file == null) return new Menu(Level.MAPS.get(0));
        Board board = new Board(AsciiMap.of(file));
        if (board.walledIn > 0) {
            log().warn("{}: left out {} coin(s) that walls cut off from the first P", file, board.walledIn);
        }
        if (board.grid.count(Board.COIN) == 0) log().warn("{}: has no coins to collect, so it is won at once", file);
        return new Menu(board.grid.map());
    }

    @Override
    public boolean isMenu() {
        return true;
    }

    @Override
    public void enter(Tick tick) {
        tick.music(Sounds.MENU);
    }

    @Override
    public void step(Tick tick) {
        if (tick.anyPressed(Action.BOMB)) {
            tick.play(Sounds.START);
            tick.goTo(new Level(1, first, new Crew(tick.seats())));
        }
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.tapEvery(45, Action.BOMB);
    }

    @Override
    public void draw(Canvas canvas) {
        long now = canvas.tick();
        canvas.screen().sprite(Art.MEADOW, 0, 0);
        canvas.sprite(Art.LOGO, 240, 44 + Math.round(2 * Trig.sin(now * 0.05f))).centered();
        canvas.text("Press Enter to dig in", 240, 124)
                .size(16)
                .centered()
                .color(Art.GOLD)
                .alpha(0.8f + 0.2f * Trig.sin(now * 0.1f))
                .shadow(Art.INK);
        canvas.sprite(Art.MOLES.get(0).side().at(now), 416, Art.TUNNEL_FLOOR)
                .anchor(0.5f, 1)
                .scale(2);
        for (int i = 0; i < Critter.Kind.ALL.size(); i++) {
            float x = 320 - 84 * i;
            canvas.sprite(Art.CRITTERS.get(i).walk().at(now), x, Art.TUNNEL_FLOOR)
                    .anchor(0.5f, 1)
                    .scale(2);
            canvas.text(Critter.Kind.ALL.get(i).label, x, 196)
                    .centered()
                    .color(Art.CREAM)
                    .shadow(Art.INK);
        }
        canvas.text("Wants every coin", 416, 196).centered().color(Art.GOLD).shadow(Art.INK);
        drawKey(canvas, Art.SUNSTONE.at(now), "Hunt them back", 0);
        for (int i = 0; i < Gear.Kind.ALL.size(); i++)
            drawKey(canvas, Art.GEAR.get(i), Gear.Kind.ALL.get(i).label, i + 1);
        canvas.text("Arrows: move    Space: dynamite    Hold R: rewind", 240, 244)
                .centered()
                .color(Art.CREAM)
                .shadow(Art.INK);
        canvas.text("Friends join at any time: WASD and Q, IJKL and U, TFGH and Y, or a pad", 240, 257)
                .centered()
                .color(Art.DIM)
                .shadow(Art.INK);
    }

    private static void drawKey(Canvas canvas, Sprite icon, String label, int place) {
        float x = 58 + 106 * place;
        canvas.sprite(icon, x, 219).centered();
        canvas.text(label, x + 12, 220).anchor(0, 0.5f).color(Art.CREAM).shadow(Art.INK);
    }

    /** Not a field, because starting the logger would delay the first frame. */
    private static Logger log() {
        return LoggerFactory.getLogger(Menu.class);
    }
}
