package dev.tickwork.samples.tumble;

import dev.tickwork.core.Canvas;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Trig;
import org.jspecify.annotations.Nullable;

/** Draws the catapults, with their arcs and sights. */
final class CatapultView {
    private static final float ARM = 30; // px from the pivot to the cup
    private static final float COCKED = -1.15f; // radians from upright
    private static final float SPRUNG = 0.35f;
    private static final float DOT_SECONDS = 0.045f;

    private CatapultView() {}

    static void draw(Level level, Canvas canvas) {
        boolean canThrow = level.over == 0 && level.shotsLeft() > 0;
        for (Catapult catapult : level.catapults) {
            if (!catapult.isPresent) continue;
            drawMachine(catapult, canThrow ? level.shots.get(level.thrown).ball.kind : null, canvas);
            if (canThrow) drawAim(catapult, level.site, canvas);
        }
        for (int i = 0; i < level.thrown; i++) drawRope(level.shots.get(i), canvas);
    }

    private static void drawMachine(Catapult catapult, @Nullable Kind load, Canvas canvas) {
        float reloaded = Math.min(1, (float) catapult.sinceThrow / Catapult.RELOAD_TICKS);
        float angle = Maths.lerp(SPRUNG, COCKED - 0.3f * catapult.loft(), Ease.CUBIC_IN_OUT.apply(reloaded));
        float x = catapult.x - 3 * (1 - Ease.CUBIC_OUT.apply(reloaded));
        float y = Catapult.FLOOR - 12;
        if (load != null && reloaded == 1) {
            canvas.sprite(load.sprite, x + ARM * Trig.sin(angle + 0.2f), y - ARM * Trig.cos(angle + 0.2f))
                    .centered();
        }
        canvas.sprite(Art.ARM, x, y).anchor(0.5f, 1).rotation(angle);
        canvas.sprite(Art.FRAMES.get(catapult.seat), x, Catapult.FLOOR + 1).anchor(0.5f, 1);
    }

    private static void drawAim(Catapult catapult, Site site, Canvas canvas) {
        int color = Art.TEAMS.get(catapult.seat);
        float alpha = canvas.view().isLocal(catapult.seat) ? 1 : 0.45f;
        Arc arc = catapult.arc;
        float end = arc.timeToHit(site.world);
        float radius = catapult.wound > 0 ? 2 : 1.4f;
        for (float time = canvas.tick() % 20 / 20f * DOT_SECONDS; time < end; time += DOT_SECONDS) {
            canvas.circle(arc.x(time), arc.y(time), radius + 0.8f)
                    .color(Art.CREAM)
                    .alpha(0.8f * alpha);
            canvas.circle(arc.x(time), arc.y(time), radius).color(color).alpha(alpha);
        }
        canvas.circle(catapult.sight, 9).color(color).alpha(0.6f * alpha);
        canvas.sprite(Art.SIGHT, catapult.sight).centered().alpha(alpha);
    }

    private static void drawRope(Shot shot, Canvas canvas) {
        if (shot.partner == null || !shot.ball.isInPlay() || !shot.partner.isInPlay()) return;
        canvas.line(
                        canvas.x(shot.ball.body.position()),
                        canvas.y(shot.ball.body.position()),
                        canvas.x(shot.partner.body.position()),
                        canvas.y(shot.partner.body.position()),
                        1.5f)
                .color(Art.INK)
                .alpha(Math.min(1, shot.ball.life / 30f));
    }
}
