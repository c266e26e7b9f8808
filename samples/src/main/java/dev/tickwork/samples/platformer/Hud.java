package dev.tickwork.samples.platformer;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.View;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;

/** Draws what lies over the world: hearts and counts, signs, friends who are off the screen, and banners. */
final class Hud {
    private static final int INTRO_TICKS = 150;
    private static final int FADE_TICKS = 20;
    private static final float READING_DISTANCE = 60; // px

    private Hud() {}

    static void draw(Level level, Canvas canvas) {
        Hero star = Framing.star(level, canvas.view());
        int row = 0;
        for (int i = 0; i < level.heroes.size(); i++) {
            Hero hero = level.heroes.get(i);
            if (hero.isAlive() || hero.awaited) drawHearts(canvas, hero, 2 + 13 * row++);
            if (hero.isAlive() && hero != star) drawMarker(canvas, hero);
        }
        drawCounts(level, canvas);
        for (int i = 0; i < level.course.signs.size(); i++) drawSign(canvas, level.course.signs.get(i), star);
        if (isAnyoneBehind(level, canvas.view())) caption(canvas, "Left behind? Hold Down to catch up", 206);
        drawBanners(level, canvas);
    }

    static Drawing.OfText caption(Canvas canvas, String text, float y) {
        return canvas.text(text, WindUp.WIDTH / 2f, y).centered().shadow(Art.INK);
    }

    private static void drawHearts(Canvas canvas, Hero hero, float y) {
        canvas.sprite(Art.PARTS.animation("faces").at(6L * hero.seat), 2, y);
        for (int i = 0; i < Hero.HEARTS; i++) {
            canvas.sprite(
                    Art.PARTS.animation(i < hero.hearts ? "heart" : "lost").at(0), 16 + 11 * i, y);
        }
    }

    private static void drawCounts(Level level, Canvas canvas) {
        for (int i = 0; i < Math.min(level.gems, 8); i++) {
            canvas.sprite(
                    Art.PARTS.animation(i < level.gemsFound ? "gem" : "socket").at(0), 280 - 14 * i, 2);
        }
        canvas.sprite(Art.PARTS.animation("coin").at(0), 306, 2);
        canvas.text("", 322, 5).append(level.journey.coins).shadow(Art.INK);
        canvas.sprite(Art.PARTS.animation("key").at(0), 348, 2);
        canvas.text("", 365, 5).append(level.journey.lives).shadow(Art.INK);
    }

    /** Shows a hero who is out of sight as a face at the edge of the screen. */
    private static void drawMarker(Canvas canvas, Hero hero) {
        float x = canvas.camera().toScreenX(hero.body.centerX());
        float y = canvas.camera().toScreenY(hero.body.centerY());
        if (x > 0 && x < WindUp.WIDTH && y > 0 && y < WindUp.HEIGHT) return;
        x = Maths.clamp(x, 12, WindUp.WIDTH - 12);
        y = Maths.clamp(y, x < 60 ? 68 : 12, WindUp.HEIGHT - 12); // clear of the hearts
        canvas.circle(x, y, 10).color(Colors.WHITE).alpha(0.8f);
        canvas.sprite(Art.PARTS.animation("faces").at(6L * hero.seat), x, y).centered();
    }

    private static boolean isAnyoneBehind(Level level, View view) {
        Hero leader = level.leader();
        for (int i = 0; leader != null && i < level.heroes.size(); i++) {
            Hero hero = level.heroes.get(i);
            if (view.isLocal(i) && hero.isAlive() && Level.areApart(hero, leader)) return true;
        }
        return false;
    }

    private static void drawSign(Canvas canvas, MapObject sign, Hero reader) {
        float distance =
                Maths.length(sign.centerX() - reader.body.centerX(), (sign.bottom() - reader.body.bottom()) / 2);
        float alpha = Math.min(1, (READING_DISTANCE - distance) / 12);
        if (alpha <= 0) return;
        String text = sign.name();
        float width = canvas.textWidth(Art.THEME.font(), 8, text, 0, text.length()) + 14;
        canvas.rect((WindUp.WIDTH - width) / 2, 26, width, 17).color(Art.INK).alpha(0.8f * alpha);
        caption(canvas, text, 35).alpha(alpha);
    }

    private static void drawBanners(Level level, Canvas canvas) {
        if (level.outro > 0 && level.journey.lives > 0) {
            float arrival = Ease.BACK_OUT.apply(Math.min(1, level.outro / 30f));
            canvas.rect(0, 80 * arrival - 34, WindUp.WIDTH, 36).color(Art.INK).alpha(0.6f);
            caption(canvas, "Level clear!", 80 * arrival - 16).size(24).color(Art.GOLD);
        } else if (level.age < INTRO_TICKS) {
            float alpha = Math.min(1, (float) (INTRO_TICKS - level.age) / FADE_TICKS);
            canvas.rect(0, 56, WindUp.WIDTH, 28).color(Art.INK).alpha(0.6f * alpha);
            caption(canvas, Course.titleOf(level.course.map), 70).size(16).alpha(alpha);
        }
        int dark = Math.max(FADE_TICKS - level.age, level.outro - Level.OUTRO_TICKS + FADE_TICKS);
        if (dark > 0)
            canvas.rect(0, 0, WindUp.WIDTH, WindUp.HEIGHT).color(Art.INK).alpha((float) dark / FADE_TICKS);
    }
}
