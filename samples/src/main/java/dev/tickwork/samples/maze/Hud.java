package dev.tickwork.samples.maze;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;
import dev.tickwork.ui.PoolBar;

/** Draws the bar along the top, and the banners over the cave. */
final class Hud {
    static final float HEIGHT = 26;

    private static final int BANNER_TICKS = 110;
    private static final int PANEL = 0x2A1A30;

    private Hud() {}

    static void draw(Level level, Canvas canvas) {
        canvas.screen().rect(0, 0, Maze.WIDTH, HEIGHT - 1).color(PANEL);
        canvas.rect(0, HEIGHT - 1, Maze.WIDTH, 1).color(Colors.mix(PANEL, Art.DIM, 0.3f));
        canvas.rect(0, HEIGHT - 2, Maze.WIDTH * (float) level.sun / Level.SUN_TICKS, 2)
                .color(Art.GOLD);
        canvas.sprite(Art.HEART, 14, 13).centered();
        canvas.text("", 24, 13)
                .append(level.crew.lives)
                .size(16)
                .anchor(0, 0.5f)
                .color(Art.CREAM);
        canvas.text("", 114, 13)
                .append(level.crew.score)
                .size(16)
                .anchor(1, 0.5f)
                .color(Art.GOLD);
        PoolBar.draw(canvas, level.coins.pool, "Coins", 124, 6, 90);
        for (Mole mole : level.crew.moles) drawCard(mole, level, 226 + 63 * mole.seat, canvas);
        float y = level.isUsersMap() ? 44 : 148; // Away from where the players are likely to be.
        if (level.over > 0 && level.coins.pool.size() == 0) {
            drawBanner("Every last coin!", level.over, y, canvas);
        } else if (level.age < BANNER_TICKS) {
            drawBanner(
                    level.isUsersMap()
                            ? "Your own burrow"
                            : Art.CAVES.get(level.number - 1).name(),
                    level.age,
                    y,
                    canvas);
        }
    }

    /** A face, a count of coins, and pips for dynamite in hand, reach and boots. */
    private static void drawCard(Mole mole, Level level, float x, Canvas canvas) {
        int color = Art.HATS.get(mole.seat);
        canvas.rect(x, 2, 60, 21).rounded(3).color(Art.INK);
        if (!mole.isPresent) {
            canvas.text("P", x + 30, 13)
                    .append(mole.seat + 1)
                    .append(" free")
                    .centered()
                    .color(Art.DIM)
                    .alpha(0.5f);
            return;
        }
        if (canvas.view().isLocal(mole.seat))
            canvas.rect(x, 2, 60, 21).rounded(3).outline(1).color(color).alpha(0.6f);
        Art.MoleLook look = Art.MOLES.get(mole.seat);
        canvas.sprite((mole.out > 0 ? look.ouch() : look.down()).at(0), x + 11, 12)
                .centered();
        canvas.text("", x + 22, 9).append(mole.coins).anchor(0, 0.5f).color(color);
        for (int i = 0; i < mole.sticks; i++) {
            canvas.rect(x + 22 + 3 * i, 15, 2, 6).color(i < level.bombs.sticksLeft(mole) ? Art.RED : PANEL);
        }
        for (int i = 0; i < mole.reach; i++)
            canvas.rect(x + 37 + 4 * i, 15, 3, 2).color(Art.FIRE);
        for (int i = 0; i <= mole.boots; i++)
            canvas.rect(x + 37 + 4 * i, 19, 3, 2).color(Art.HATS.get(1));
    }

    private static void drawBanner(String text, int age, float y, Canvas canvas) {
        float open = Ease.BACK_OUT.apply(Maths.clamp(Math.min(age, BANNER_TICKS - age) / 14f, 0, 1));
        canvas.rect(240, y, Maze.WIDTH, 26)
                .centered()
                .scale(1, open)
                .color(Art.INK)
                .alpha(0.8f);
        canvas.text(text, 240, y).size(16).centered().scale(1, open).color(Art.GOLD);
    }
}
