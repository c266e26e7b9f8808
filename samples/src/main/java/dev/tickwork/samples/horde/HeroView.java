package dev.tickwork.samples.horde;

import dev.tickwork.core.Canvas;
import dev.tickwork.math.Trig;

/** Draws a hero over everything else, so that nobody loses theirs in the throng. */
final class HeroView {
    private static final int LAYER = 200;

    private HeroView() {}

    static void draw(Canvas canvas, Hero hero) {
        float x = canvas.x(hero.at);
        float y = canvas.y(hero.at);
        int cloak = Art.CLOAKS.get(hero.seat);
        canvas.layer(LAYER);
        if (hero.isDown()) {
            canvas.circle(x, y, Hero.REVIVE_RANGE)
                    .outline(1)
                    .color(cloak)
                    .alpha(0.6f + 0.3f * Trig.sin(canvas.tick() * 0.15f));
            canvas.circle(x, y, Hero.REVIVE_RANGE * hero.reviving / Hero.REVIVE_TICKS)
                    .color(cloak)
                    .alpha(0.3f);
            canvas.sprite(Art.GRAVE, x, y).centered();
            canvas.text(canvas.view().texts().get("help"), x, y - 16)
                    .centered()
                    .color(cloak)
                    .outline(Art.INK, 1);
            return;
        }
        if (hero.choices.isOpen()) {
            canvas.circle(x, y - 3, 17).color(cloak).alpha(0.2f);
            canvas.circle(x, y - 3, 17).outline(1).color(cloak);
        }
        if (hero.keeper == null) {
            canvas.sprite(Art.LANTERN, x, y - 3).centered();
            return;
        }
        int frame = hero.isWalking ? 1 + (int) (canvas.tick() / 7 % 2) : 0;
        canvas.sprite(Art.hero(hero.keeper, hero.seat, frame), x, y)
                .anchor(0.5f, 0.72f)
                .flipX(hero.facingX < 0)
                .flash(hero.isDashing() ? 0.6f : hero.hurtTicks / 14f);
        if (hero.health < hero.maxHealth())
            Hud.bar(canvas, x - 8, y + 7, 16, 4, hero.health / hero.maxHealth(), Art.RED);
        if (hero.dashCooldown > 0)
            canvas.rect(x - 7, y + 11, 14f * hero.dashCooldown / Hero.DASH_COOLDOWN, 1)
                    .color(Art.CREAM);
    }
}
