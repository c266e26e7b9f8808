package dev.tickwork.samples.horde;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing.BlendMode;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;

/** Draws what shines by itself: loot, flames, the heroes' shots, and every warning of an attack. */
final class GlowView {
    /** Warnings cover the heroes' own fireworks. */
    private static final int WARNINGS = 150;

    private GlowView() {}

    static void draw(Canvas canvas, Night night) {
        for (int i = 0; i < night.loot.drops.size(); i++) drawDrop(canvas, night.loot.drops.get(i));
        for (int i = 0; i < night.arena.braziers.size(); i++) {
            Brazier brazier = night.arena.braziers.get(i);
            if (brazier.burning > 0)
                canvas.sprite(flame(canvas, i), brazier.x, brazier.y - 9).centered();
        }
        for (int i = 0; i < night.shots.all.size(); i++) drawShot(canvas, night.shots.all.get(i));
        if (night.dawn > 0)
            canvas.circle(night.sunrise, night.sunriseRadius())
                    .outline(10)
                    .color(Art.GOLD)
                    .alpha(0.7f);
        canvas.layer(WARNINGS);
        for (int i = 0; i < night.threats.all.size(); i++) drawThreat(canvas, night.threats.all.get(i));
        if (night.boss.isIn(night.foes)) drawWarning(canvas, night.boss, night.foes.crowd.drawnAt(night.boss.foe));
    }

    private static Sprite flame(Canvas canvas, int offset) {
        return Art.FLAMES.get((int) ((canvas.tick() / 6 + offset) % Art.FLAMES.size()));
    }

    private static void drawDrop(Canvas canvas, Loot.Drop drop) {
        Sprite sprite = switch (drop.kind) {
            case GEM -> Art.GEMS.get(drop.xp < 4 ? 0 : drop.xp < 20 ? 1 : 2);
            case PIE -> Art.ICONS.get(Charm.PIE.icon());
            case MAGNET -> Art.ICONS.get(Charm.MAGNET.icon());
            case CHEST -> Art.CHEST;
        };
        float bob = drop.kind == Loot.Kind.GEM ? 0 : 2 * Trig.sin(canvas.tick() * 0.1f);
        canvas.sprite(sprite, canvas.x(drop.at), canvas.y(drop.at) + bob).centered();
    }

    private static void drawShot(Canvas canvas, Shot shot) {
        float x = canvas.x(shot.at);
        float y = canvas.y(shot.at);
        float spent = (float) shot.age / shot.life;
        Weapon weapon = shot.weapon;
        if (weapon == null) {
            if (shot.isLightning) drawLightning(canvas, shot, 1 - spent);
            else drawBlast(canvas, x, y, shot.size, spent);
            return;
        }
        Sprite icon = Art.ICONS.get(weapon.icon());
        switch (weapon.pattern()) {
            case BOLT ->
                canvas.sprite(weapon.isFusion() ? Art.ROCKET : Art.SPARK, x, y)
                        .centered()
                        .rotation(shot.angle);
            case LOB ->
                canvas.sprite(icon, x, y - 120 * spent * (1 - spent)).centered().rotation(shot.age * 0.2f);
            case ORBIT, SPIRAL, BOOMERANG ->
                canvas.sprite(icon, x, y)
                        .centered()
                        .rotation(shot.age * 0.4f)
                        .scale(0.6f + shot.size / 32)
                        .alpha(Math.min(8 * (1 - spent), canvas.view().isLocal(shot.seat) ? 1 : 0.55f));
            case TRAIL ->
                canvas.sprite(flame(canvas, shot.age / 20), x, y)
                        .centered()
                        .scale(shot.size / 10 * (1 - 0.6f * spent))
                        .alpha(0.85f);
            case BEAM ->
                canvas.sprite(Art.BEAM, x, y)
                        .size(shot.size, 3 * Shots.BEAM_WIDTH)
                        .anchor(0, 0.5f)
                        .rotation(shot.angle)
                        .color(weapon.isFusion() ? Art.FIRE : Art.GOLD)
                        .alpha(Math.min(0.8f, 12 * (1 - spent)))
                        .blend(BlendMode.ADD);
            default ->
                canvas.circle(x, y, shot.size * Ease.CUBIC_OUT.apply(spent))
                        .outline(1 + 4 * (1 - spent))
                        .color(weapon.isFusion() ? Art.BLUE : Art.GOLD)
                        .alpha(1 - spent * spent);
        }
    }

    private static void drawBlast(Canvas canvas, float x, float y, float radius, float spent) {
        canvas.circle(x, y, radius * (0.5f + 0.5f * Ease.CUBIC_OUT.apply(spent)))
                .outline(1 + radius * 0.6f * (1 - spent) * (1 - spent))
                .color(Colors.mix(Art.GOLD, Art.RED, 1.5f * spent))
                .alpha(0.55f * (1 - spent))
                .blend(BlendMode.ADD);
    }

    private static void drawLightning(Canvas canvas, Shot shot, float strength) {
        float kink = shot.age / 3 % 2 == 0 ? 0.2f : -0.15f;
        float x = shot.at.x() + shot.dx / 2 - kink * shot.dy;
        float y = shot.at.y() + shot.dy / 2 + kink * shot.dx;
        int color = Colors.mix(Art.BLUE, Colors.WHITE, strength);
        canvas.line(shot.at.x(), shot.at.y(), x, y, 0.5f + 1.5f * strength).color(color);
        canvas.line(x, y, shot.at.x() + shot.dx, shot.at.y() + shot.dy, 0.5f + 1.5f * strength)
                .color(color);
    }

    private static void drawThreat(Canvas canvas, Threats.Threat threat) {
        if (!threat.isMark) {
            canvas.sprite(Art.ORB, threat.at).centered().scale(1 + 0.15f * Trig.sin(threat.ticksLeft * 0.4f));
            return;
        }
        float burnt = 1 - (float) threat.ticksLeft / Threats.FUSE_TICKS;
        canvas.circle(threat.at, threat.radius).outline(1.5f).color(Art.RED);
        canvas.circle(threat.at, threat.radius * burnt).color(Art.RED).alpha(0.45f);
    }

    private static void drawWarning(Canvas canvas, Boss boss, Position at) {
        if (boss.age >= Boss.WARNING_TICKS) return;
        float ready = (float) boss.age / Boss.WARNING_TICKS;
        if (boss.move == Boss.Move.RING) {
            canvas.circle(at, 20 + 50 * (1 - ready)).outline(2).color(Art.RED).alpha(0.4f + ready);
        } else if (boss.move == Boss.Move.CHARGE) {
            canvas.rect(at, Boss.CHARGE_LENGTH + 17, 38)
                    .anchor(0, 0.5f)
                    .rotation(boss.aim)
                    .outline(1.5f)
                    .color(Art.RED);
            canvas.rect(at, (Boss.CHARGE_LENGTH + 17) * ready, 38)
                    .anchor(0, 0.5f)
                    .rotation(boss.aim)
                    .color(Art.RED)
                    .alpha(0.4f);
        }
    }
}
