package dev.tickwork.samples.horde;

import dev.tickwork.core.Camera;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.ui.Lights;

/** Draws the arena and everyone in it, and then lights it. What glows is drawn over the dark, by {@link GlowView}. */
final class NightView {
    private static final int GROUND = -1;
    private static final int GLOWING = 1;
    private static final int FLOOR_SIDE = 256;
    private static final int MOONLIGHT = 0x7078B0;
    private static final int BLOOD_MOONLIGHT = 0xA86078;
    private static final int LAMPLIGHT = 0xFFB868;

    private NightView() {}

    static void draw(Canvas canvas, Night night) {
        aim(canvas, night);
        drawGround(canvas.layer(GROUND));
        drawRuins(canvas.layer(0), night.arena);
        drawFoes(canvas, night);
        light(canvas, night);
        GlowView.draw(canvas.layer(GLOWING), night);
        for (int i = 0; i < night.party.heroes.size(); i++) HeroView.draw(canvas, night.party.heroes.get(i));
        canvas.layer(0);
    }

    /** Frames this machine's heroes, or everyone for a spectator. */
    private static void aim(Canvas canvas, Night night) {
        boolean isSpectator = !canvas.view().isLocal(canvas.view().seat());
        float left = Arena.WIDTH;
        float top = Arena.HEIGHT;
        float right = 0;
        float bottom = 0;
        for (int i = 0; i < night.party.heroes.size(); i++) {
            Hero hero = night.party.heroes.get(i);
            if (!isSpectator && !canvas.view().isLocal(hero.seat)) continue;
            left = Math.min(left, canvas.x(hero.at));
            top = Math.min(top, canvas.y(hero.at));
            right = Math.max(right, canvas.x(hero.at));
            bottom = Math.max(bottom, canvas.y(hero.at));
        }

        float fit =
                Math.min(Horde.WIDTH / Math.max(1, right - left + 160), Horde.HEIGHT / Math.max(1, bottom - top + 130));
        canvas.camera()
                .zoom(Math.min(night.zoom(), fit))
                .follow((left + right) / 2, (top + bottom) / 2, 0.12f)
                .within(0, -48, Arena.WIDTH, Arena.HEIGHT + 48);
    }

    private static void drawGround(Canvas canvas) {
        Camera camera = canvas.camera();
        for (int y = Math.floorDiv((int) camera.top() - 1, FLOOR_SIDE) * FLOOR_SIDE;
                y < camera.top() + camera.height();
                y += FLOOR_SIDE) {
            for (int x = Math.floorDiv((int) camera.left() - 1, FLOOR_SIDE) * FLOOR_SIDE;
                    x < camera.left() + camera.width();
                    x += FLOOR_SIDE) {
                canvas.sprite(Art.FLOOR, x, y);
            }
        }
    }

    private static void drawRuins(Canvas canvas, Arena arena) {
        Camera camera = canvas.camera();
        TileGrid walls = arena.walls;
        int lastRow = Math.min(Arena.ROWS - 1, walls.rowAt(camera.top() + camera.height()) + 1);
        int lastColumn = Math.min(Arena.COLUMNS - 1, walls.columnAt(camera.left() + camera.width()));
        for (int row = Math.max(0, walls.rowAt(camera.top())); row <= lastRow; row++) {
            for (int column = Math.max(0, walls.columnAt(camera.left())); column <= lastColumn; column++) {
                if (walls.isOpen(column, row)) continue;
                float foot = walls.cellY(row) + Arena.CELL;
                Sprite stone = Art.WALLS.get((column * 7 + row * 5) % Art.WALLS.size());
                canvas.sprite(stone, walls.cellX(column), foot).anchor(0, 1).depth(foot - 4);
            }
        }
        for (int i = 0; i < arena.braziers.size(); i++) {
            Brazier brazier = arena.braziers.get(i);
            canvas.sprite(Art.BRAZIER, brazier.x, brazier.y).centered().depth(brazier.y);
        }
    }

    private static void drawFoes(Canvas canvas, Night night) {
        Camera camera = canvas.camera();
        Crowd<Void> crowd = night.foes.crowd;
        float middleX = camera.left() + camera.width() / 2;
        float middleY = camera.top() + camera.height() / 2;
        float reachX = camera.width() / 2 + 32;
        float reachY = camera.height() / 2 + 40;
        for (long foe = crowd.first(); foe != Crowd.NONE; foe = crowd.next(foe)) {
            boolean isSeen = Math.abs(crowd.x(foe) - middleX) < reachX && Math.abs(crowd.y(foe) - middleY) < reachY;
            if (!isSeen || crowd.layer(foe) != Foes.LAYER) continue;
            int frame = (night.clock + 7 * (int) foe) / 12 & 1;
            Drawing.OfSprite sprite = canvas.sprite(
                            Art.FOES.get(night.foes.species(foe).look()).get(frame), crowd.drawnAt(foe))
                    .anchor(0.5f, 0.7f)
                    .flipX(crowd.velocityX(foe) < 0)
                    .depth(crowd.y(foe));
            // The boss is hit all the time, and must stay in plain sight.
            if (foe == night.boss.foe)
                sprite.flash(0.25f * night.foes.flash(foe)).layer(GLOWING + 1);
            else sprite.flash(night.foes.flash(foe));
        }
    }

    private static void light(Canvas canvas, Night night) {
        Lights lights = Lights.of(canvas).block(night.arena.walls).wallDepth(12);
        float flicker = 0.96f + 0.04f * Trig.sin(canvas.tick() * 0.21f);
        float share = flicker / (0.7f + 0.3f * Math.max(1, night.party.heroes.size()));
        for (int i = 0; i < night.party.heroes.size(); i++) {
            Hero hero = night.party.heroes.get(i);
            lights.add(hero.at, hero.isDown() ? 50 : 170)
                    .color(LAMPLIGHT)
                    .strength(share)
                    .withShadows();
        }
        for (int i = 0; i < night.arena.braziers.size(); i++) {
            Brazier brazier = night.arena.braziers.get(i);
            if (brazier.burning == 0) lights.add(brazier.x, brazier.y, 28).color(Art.BLUE);
            else
                lights.add(brazier.x, brazier.y, 120)
                        .color(Art.FIRE)
                        .strength(flicker * Math.min(1, brazier.burning / 300f))
                        .withShadows();
        }
        for (int i = 0; i < night.shots.all.size(); i++) {
            Shot shot = night.shots.all.get(i);
            if (shot.weapon != null) continue;
            lights.add(shot.at, 24 + 1.5f * shot.size)
                    .color(shot.isLightning ? Art.BLUE : Art.FIRE)
                    .strength(1 - (float) shot.age / shot.life);
        }
        int moon = night.isBloodMoon ? BLOOD_MOONLIGHT : MOONLIGHT;
        lights.draw(Colors.mix(moon, Colors.WHITE, 1.5f * night.dawn / Night.DAWN_TICKS));
    }
}
