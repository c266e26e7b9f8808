package dev.tickwork.samples.tumble;

import dev.tickwork.core.Canvas;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;

/** Draws the shots that are left, the knights that stand, the scores and the banners. */
final class Hud {
    private static final int BANNER_TICKS = 150;
    private static final float MIDDLE = Tumble.WIDTH / 2f;

    private Hud() {}

    static void draw(Level level, Canvas canvas) {
        canvas.screen()
                .rect(4, 4, 18 * level.shotsLeft() + 44, 22)
                .rounded(5)
                .color(Art.INK)
                .alpha(0.45f);
        canvas.text("Shots", 10, 16).anchor(0, 0.5f).color(Art.CREAM).shadow(Art.INK);
        for (int i = 0; i < level.shotsLeft(); i++) {
            canvas.sprite(level.shots.get(level.thrown + i).ball.kind.sprite, 53 + 18 * i, 15)
                    .centered();
        }
        for (int i = 0; i < level.site.knights.size(); i++) {
            boolean stands = i < level.site.standing();
            canvas.sprite(stands ? Kind.HEAD.sprite : Art.DAZED, 430 - 18 * i, 17)
                    .centered()
                    .alpha(stands ? 1 : 0.4f);
        }
        for (Catapult catapult : level.catapults) {
            if (!catapult.isPresent) continue;
            canvas.rect(catapult.x, Catapult.FLOOR + 25, 38, 13)
                    .centered()
                    .rounded(3)
                    .color(Art.TEAMS.get(catapult.seat));
            canvas.text("", catapult.x, Catapult.FLOOR + 26)
                    .append(catapult.score)
                    .centered()
                    .color(Art.CREAM)
                    .shadow(Art.INK);
        }
        if (level.stage == Stage.KEEP && level.thrown < 2) {
            canvas.text(
                            "Point or use the arrows to aim. Click, tap or press Space to throw. Hold longer to lob.",
                            MIDDLE,
                            348)
                    .centered()
                    .color(Art.CREAM)
                    .shadow(Art.INK);
        }
        drawBanners(level, canvas);
    }

    private static void drawBanners(Level level, Canvas canvas) {
        if (level.over == 0) {
            drawBanner(level.stage.title, level.stage.hint, level.age, canvas);
        } else if (level.isWon) {
            drawBanner(
                    "All fall down!",
                    level.shotsLeft() > 0 ? "A bonus for each spare shot" : "",
                    level.over - 45,
                    canvas);
        } else {
            drawBanner(level.isOverrun() ? "Overrun!" : "Out of shots", "", level.over, canvas);
        }
    }

    private static void drawBanner(String title, String note, int age, Canvas canvas) {
        if (age <= 0 || age >= BANNER_TICKS) return;
        float open = Ease.BACK_OUT.apply(Maths.clamp(Math.min(age, BANNER_TICKS - age) / 14f, 0, 1));
        canvas.rect(MIDDLE, 66, Tumble.WIDTH, 52)
                .centered()
                .scale(1, open)
                .color(Art.INK)
                .alpha(0.75f);
        canvas.text(title, MIDDLE, note.isEmpty() ? 67 : 60)
                .size(24)
                .centered()
                .scale(1, open)
                .color(Art.GOLD);
        canvas.text(note, MIDDLE, 82).centered().scale(1, open).color(Art.CREAM);
    }
}
