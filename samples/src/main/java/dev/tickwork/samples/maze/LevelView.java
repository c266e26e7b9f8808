package dev.tickwork.samples.maze;

import dev.tickwork.assets.AsciiGrid;
import dev.tickwork.core.Animation;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.GridMover;

/** Aims the camera, and draws everything in a level that moves. */
final class LevelView {
    private static final float FEET = 7; // px below a mover's middle
    private static final float ROOM = 6 * Board.CELL; // kept round players who share a screen

    private LevelView() {}

    static void draw(Level level, Canvas canvas) {
        Board board = level.board;
        aimCamera(level, canvas);
        CaveView.draw(level, canvas);
        for (int i = 0; i < level.bombs.gear.size(); i++) {
            Gear gear = level.bombs.gear.get(i);
            float y = board.y(gear.cell) - 1 + Math.round(Trig.sin(canvas.tick() * 0.1f));
            canvas.sprite(Art.GEAR.get(Gear.Kind.ALL.indexOf(gear.kind)), board.x(gear.cell), y)
                    .centered()
                    .layer(-1);
        }
        for (int i = 0; i < level.bombs.pool.size(); i++) {
            Bomb bomb = level.bombs.pool.get(i);
            if (bomb.isLit()) drawDynamite(bomb, board, canvas);
            else drawBlast(bomb, board, canvas);
        }
        for (int i = 0; i < level.critters.size(); i++) drawCritter(level.critters.get(i), level, canvas);
        for (Mole mole : level.crew.moles) {
            if (mole.isPresent) drawMole(mole, level, canvas);
        }
    }

    /** Shows a small map whole. In a large one it follows this machine's players, and backs off when they part. */
    private static void aimCamera(Level level, Canvas canvas) {
        AsciiGrid grid = level.board.grid;
        Position own = level.crew.moles[canvas.view().seat()].mover.position();
        float left = canvas.x(own);
        float top = canvas.y(own);
        float right = left;
        float bottom = top;
        for (Mole mole : level.crew.moles) {
            if (!mole.isPresent || !canvas.view().isLocal(mole.seat)) continue;
            left = Math.min(left, canvas.x(mole.mover.position()));
            right = Math.max(right, canvas.x(mole.mover.position()));
            top = Math.min(top, canvas.y(mole.mover.position()));
            bottom = Math.max(bottom, canvas.y(mole.mover.position()));
        }
        float whole = zoomToFit(grid.width(), grid.height());
        float party = Math.max(whole, zoomToFit(right - left + ROOM, bottom - top + ROOM));
        float zoom = whole >= 2 ? 2 : Maths.clamp(party, 0.25f, 1);
        float hud = Hud.HEIGHT / zoom;
        canvas.camera()
                .zoom(zoom)
                .follow((left + right) / 2, (top + bottom - hud) / 2, 0.2f)
                .within(0, -hud, grid.width(), grid.height() + hud);
    }

    private static float zoomToFit(float width, float height) {
        return Math.min(Maze.WIDTH / width, (Maze.HEIGHT - Hud.HEIGHT) / height);
    }

    private static void drawDynamite(Bomb bomb, Board board, Canvas canvas) {
        float burnt = 1 - (float) bomb.fuse / Bomb.FUSE_TICKS;
        float throb = Math.max(0, Trig.sin(40 * burnt * burnt));
        float x = board.x(bomb.cell);
        float y = board.y(bomb.cell);
        canvas.sprite(Art.DYNAMITE.at(bomb.fuse), x, y + FEET)
                .anchor(0.5f, 1)
                .scale(1 + 0.15f * throb)
                .flash(0.7f * throb * burnt)
                .depth(y - 1);
        glow(canvas, x, y - 4, 40, Art.FIRE, 0.2f + 0.3f * burnt);
    }

    private static void drawBlast(Bomb bomb, Board board, Canvas canvas) {
        int age = -bomb.fuse;
        float heat = 1 - (float) age / Bomb.BURN_TICKS;
        for (int i = 0; i < Direction.COUNT; i++) {
            Direction way = Direction.get(i);
            for (int steps = 1; steps <= bomb.arms[i]; steps++) {
                int cell = board.along(bomb.cell, way, steps);
                canvas.sprite(
                                (steps == bomb.arms[i] ? Art.FLAME_TIP : Art.FLAME_ARM).at(age),
                                board.x(cell),
                                board.y(cell))
                        .centered()
                        .rotation(Trig.atan2(way.dy(), way.dx()))
                        .layer(2);
                glow(canvas, board.x(cell), board.y(cell), 64, Art.FIRE, 0.35f * heat);
            }
        }
        canvas.sprite(Art.FLAME_HEART.at(age), board.x(bomb.cell), board.y(bomb.cell))
                .centered()
                .layer(2);
    }

    private static void drawCritter(Critter critter, Level level, Canvas canvas) {
        canvas.sprite(Art.NEST, level.board.x(critter.nest), level.board.y(critter.nest))
                .centered()
                .layer(-1);
        if (critter.asleep > Critter.DOZE_TICKS) return;
        Art.CritterLook look = Art.CRITTERS.get(Critter.Kind.ALL.indexOf(critter.kind));
        boolean recovering = level.sun < 100 && level.sun / 8 % 2 == 0;
        Animation pose =
                critter.isScared && !recovering ? look.scared() : critter.isRushing ? look.rush() : look.walk();
        float grown = 1 - (float) critter.asleep / Critter.DOZE_TICKS;
        stand(pose.at(critter.asleep > 0 ? 0 : canvas.tick() + critter.nest), critter.mover, 0, canvas)
                .scale(1, 0.3f + 0.7f * grown)
                .alpha(0.4f + 0.6f * grown);
    }

    private static void drawMole(Mole mole, Level level, Canvas canvas) {
        Art.MoleLook look = Art.MOLES.get(mole.seat);
        GridMover mover = mole.mover;
        long now = canvas.tick();
        float x = canvas.x(mover.position());
        float y = canvas.y(mover.position());
        if (mole.out > 0 || mole.dazed > 0) {
            float fall = mole.out > 0 ? Math.min(1, (Mole.OUT_TICKS - mole.out + level.over) / 30f) : 1;
            stand(look.ouch().at(now), mover, 14 * Trig.sin(fall * Trig.PI), canvas);
            canvas.sprite(Art.STARS.at(now), x, y - 13).centered().layer(3);
        } else if (level.over > 0 && level.coins.pool.size() == 0) {
            stand(look.cheer().at(now), mover, 5 * Math.abs(Trig.sin(level.over * 0.15f)), canvas);
        } else {
            Direction facing = mover.facing();
            Animation walk = facing.dx() != 0 ? look.side() : facing.dy() < 0 ? look.up() : look.down();
            stand(walk.at(mover.isMoving() ? now : 0), mover, 0, canvas)
                    .flash(mole.shield > 0 && now % 12 < 4 ? 0.35f : 0);
            glow(canvas, x + 10 * facing.dx(), y + 10 * facing.dy(), 72, Art.CREAM, 0.2f);
            if (level.sun > 0) glow(canvas, x, y, 110, Art.GOLD, Math.min(0.5f, level.sun / 200f));
            if (mole.shield > 0 && canvas.view().isLocal(mole.seat)) {
                canvas.text("P", x, y - 19)
                        .append(mole.seat + 1)
                        .centered()
                        .color(Art.HATS.get(mole.seat))
                        .shadow(Art.INK)
                        .layer(4);
            }
        }
    }

    /** Draws a character over its shadow, in front of those further up the screen. */
    private static Drawing.OfSprite stand(Sprite sprite, GridMover mover, float hop, Canvas canvas) {
        float x = canvas.x(mover.position());
        float y = canvas.y(mover.position());
        canvas.sprite(Art.SHADOW, x, y).centered().layer(-1);
        return canvas.sprite(sprite, x, y + FEET - hop)
                .anchor(0.5f, 1)
                .flipX(mover.facing().dx() < 0)
                .depth(y);
    }

    static void glow(Canvas canvas, float x, float y, float size, int color, float strength) {
        canvas.sprite(Art.GLOW, x, y)
                .size(size, size)
                .centered()
                .color(color)
                .alpha(strength)
                .blend(Drawing.BlendMode.ADD)
                .layer(-1);
    }
}
