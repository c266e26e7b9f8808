package dev.tickwork.samples.adventure;

import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.Tile;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.adventure.Adventure.Action;

/** The last screen: the fleet comes home, or the party is out of hearts and may try that map again. */
final class Ending implements Scene {
    /** Long enough that a player still swinging sees the screen. */
    private static final int LOCKED_TICKS = 60;

    private static final int FLEET = 3;

    private final Quest quest;
    private final TileMap map;
    private final String entrance;
    private final boolean won;
    private int age;

    Ending(Quest quest, TileMap map, String entrance) {
        this.quest = quest;
        this.map = map;
        this.entrance = entrance;
        won = quest.has(Quest.LIT);
    }

    @Override
    public String name() {
        return won ? "Won" : "GameOver";
    }

    @Override
    public boolean isMenu() {
        return true;
    }

    @Override
    public void enter(Tick tick) {
        tick.music(won ? Sounds.NIGHT : null);
        tick.play(won ? Sounds.GOAL : Sounds.OVER);
    }

    @Override
    public void step(Tick tick) {
        age++;
        if (won && age % 50 == 0) {
            Rng random = tick.random();
            tick.play(Art.FIREWORK).at(random.nextInt(30, 300), random.nextInt(20, 90)).color(Art.CHIME_COLORS[age / 50 % 4]);
        }
        if (age <= LOCKED_TICKS || !tick.anyPressed(Action.USE)) return;
        quest.hearts = quest.maxHearts();
        tick.goTo(won ? new Menu(quest.firstMap) : new Area(map, entrance, quest));
    }

    @Override
    public void draw(Canvas canvas) {
        drawHarbour(canvas, won ? 0x5C64B0 : 0x303060, won);
        if (won) drawFleet(canvas);
        canvas.screen();
        float shown = Math.min(1, (float) age / LOCKED_TICKS);
        canvas.text(won ? "The light is home" : "Out of hearts", 108, 34).size(16).centered().color(Art.GOLD).shadow(Art.INK).alpha(shown);
        canvas.text(won ? "and so is every boat.\nSomebody thanks Wick each night now." : "The fleet is still out there.", 108, 48)
                .anchor(0.5f, 0)
                .color(Art.CREAM)
                .shadow(Art.INK)
                .alpha(shown);
        if (age > LOCKED_TICKS) {
            canvas.text(won ? "Press Enter" : "Press Enter to try again", 108, 82).centered().color(Art.GOLD).shadow(Art.INK);
        }
        canvas.rect(0, 0, Adventure.WIDTH, Adventure.HEIGHT).color(won ? Art.CREAM : Art.INK).alpha(1 - shown);
    }

    private void drawFleet(Canvas canvas) {
        Tile boat = Adventure.HARBOUR.tileOfClass("boat prop");
        for (int i = 0; i < FLEET; i++) {
            float arrived = Ease.QUAD_OUT.apply(Math.min(1, age / (420f + 120 * i)));
            float x = Maths.lerp(730 + 70 * i, 400 + 58 * i, arrived);
            canvas.world().sprite(boat.sprite(canvas), x, 404 + 5 * (i % 2)).anchor(0.5f, 1).flipX(true).layer(2);
        }
    }

    /** Draws the view of the lighthouse that the title and the endings share, and leaves the canvas on the screen. */
    static void drawHarbour(Canvas canvas, int ambient, boolean lit) {
        MapObject beacon = Adventure.HARBOUR.object("beacon");
        canvas.camera().centerOn(beacon.x() - 96, beacon.y() + 66);
        AreaView.drawMap(Adventure.HARBOUR, canvas);
        Lighting.begin(canvas, Adventure.HARBOUR, ambient);
        if (lit) shine(canvas, beacon.x(), beacon.y(), 2, 1);
        Lighting.end(canvas);
        if (lit) shine(canvas, canvas.camera().toScreenX(beacon.x()), canvas.camera().toScreenY(beacon.y()), 1, 0.55f);
        if (lit) canvas.sprite(Art.WICK.animation("idle").at(canvas.tick()), canvas.camera().toScreenX(beacon.x()), canvas.camera().toScreenY(beacon.y())).centered();
    }

    private static void shine(Canvas canvas, float x, float y, float scale, float alpha) {
        Lighting.glow(canvas, x, y, 22 * scale * scale, 0xFFD890);
        for (int side = 0; side < 2; side++) {
            canvas.sprite(Art.BEAM, x, y)
                    .anchor(0, 0.5f)
                    .scale(1 + scale / 2, scale)
                    .rotation(canvas.tick() * 0.012f + side * Trig.PI)
                    .color(0xFFE8A0)
                    .alpha(alpha)
                    .blend(Drawing.BlendMode.ADD);
        }
    }
}
