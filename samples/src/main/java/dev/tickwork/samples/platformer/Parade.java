package dev.tickwork.samples.platformer;

import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Trig;

/** The backdrop of the menus: the four robots on a strip of one level's scenery. */
final class Parade {
    private static final int FLOOR = 176;
    private static final int CELL = 16;

    private Parade() {}

    /** Draws the robots in one of their animations, and leaves the canvas on the screen. */
    static void draw(Canvas canvas, TileMap map, String animation) {
        long now = canvas.tick();
        int scroll = animation.equals("run") ? (int) (now % 100_000) : 0;
        canvas.camera().centerOn(scroll, map.height() - WindUp.HEIGHT / 2f);
        map.layer("Backdrop").draw(canvas);
        canvas.screen();
        for (int x = -scroll % CELL; x < WindUp.WIDTH; x += CELL) {
            canvas.sprite(map.tileOfClass("Surface").sprite(), x, FLOOR);
            for (int y = FLOOR + CELL; y < WindUp.HEIGHT; y += CELL)
                canvas.sprite(map.tileOfClass("Fill").sprite(), x, y);
        }
        for (int seat = 0; seat < WindUp.SEATS; seat++) {
            float hop = animation.equals("cheer") ? 10 * Math.abs(Trig.sin(now * 0.1f + seat)) : 0;
            Sprite robot = Art.HEROES.get(seat).animation(animation).at(now + 7L * seat);
            canvas.sprite(robot, 240 - 32 * seat, FLOOR - hop).anchor(0.5f, 1);
        }
    }
}
