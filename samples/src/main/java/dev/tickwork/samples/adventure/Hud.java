package dev.tickwork.samples.adventure;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Font;
import dev.tickwork.ecs.Entities;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Body;
import dev.tickwork.samples.adventure.Components.Exit;
import dev.tickwork.samples.adventure.Components.Look;
import dev.tickwork.samples.adventure.Components.Talker;

/** Hearts, the goal and the way to it, the name of the place, and the fade between maps. */
final class Hud {
    private static final int BANNER_TICKS = 170;
    private static final float EDGE = 10; // px between the arrow and the screen's edge

    private Hud() {}

    static void draw(Area area, Canvas canvas) {
        long lead = area.lead();
        canvas.screen();
        if (!area.talk.isOpen()) drawPrompts(area, lead, canvas);
        for (int i = 0; i < area.quest.maxHearts(); i++) {
            float beat = area.quest.hearts == 1 && i == 0 ? Math.abs(Trig.sin(canvas.tick() * 0.12f)) : 0;
            canvas.sprite(Art.HEART.frame(i < area.quest.hearts ? 0 : 1), 4 + 11 * i, 5 - beat);
        }
        if (area.goal.compareTo(Quest.Goal.TRADE) <= 0
                && (area.goal == Quest.Goal.GATHER || area.quest.glowcaps() > 0)) {
            canvas.sprite(Art.GLOWCAP.frame(0), 2, 16);
            canvas.text(canvas.view().texts().format("hud.glowcaps").with("count", area.quest.glowcaps()), 19, 22)
                    .color(Art.CREAM)
                    .shadow(Art.INK);
        }
        drawGoal(
                lead == Entities.NONE ? area.map.properties().getString("goal", "Explore") : area.goal.text,
                area,
                canvas);
        drawBanner(area, canvas);
        float dark = Math.max(area.leaving, Area.FADE_TICKS - area.age) / (float) Area.FADE_TICKS;
        if (dark > 0)
            canvas.rect(0, 0, Adventure.WIDTH, Adventure.HEIGHT).color(Art.INK).alpha(dark);
    }

    private static void drawGoal(String key, Area area, Canvas canvas) {
        String text = canvas.view().texts().get(key);
        float fresh = Math.max(0, 1 - (canvas.tick() - area.goalSince) / 120f);
        float width = canvas.textWidth(Font.BUILT_IN, 8, text, 0, text.length()) + 19;
        float x = Adventure.WIDTH - 4 - width;
        canvas.rect(x, 3, width, 14).rounded(4).color(Art.INK).alpha(0.8f);
        canvas.rect(x, 3, width, 14).rounded(4).outline(1).color(Art.GOLD).alpha(fresh);
        canvas.rect(x + 7, 10, 4, 4).centered().rotation(Trig.PI / 4).color(Art.GOLD);
        canvas.text(text, x + 14, 5).color(Colors.mix(Art.CREAM, Art.GOLD, fresh));
    }

    private static void drawBanner(Area area, Canvas canvas) {
        String title = canvas.view().texts().get(area.map.properties().getString("title", ""));
        if (area.age > BANNER_TICKS || title.isEmpty()) return;
        float shown = Ease.QUAD_OUT.apply(Math.min(1, Math.min(area.age, BANNER_TICKS - area.age) / 24f));
        float width = canvas.textWidth(Font.BUILT_IN, 8, title, 0, title.length()) + 20;
        float x = width * (shown - 1);
        canvas.rect(x - 8, 157, width + 8, 16).rounded(4).color(Art.INK).alpha(0.85f);
        canvas.rect(x - 8, 157, width + 8, 16).rounded(4).outline(1).color(Art.GOLD);
        canvas.text(title, x + 9, 160).color(Art.CREAM);
    }

    private static void drawPrompts(Area area, long lead, Canvas canvas) {
        Entities entities = area.entities;
        for (long e = entities.first(Talker.class); e != Entities.NONE; e = entities.next(Talker.class, e)) {
            boolean near = area.nearest(Hero.class, e, Hero.TALK_REACH) != Entities.NONE;
            if (!near && e != lead) continue;
            Look look = entities.tryGet(e, Look.class);
            float x = canvas.camera().toScreenX(area.body(e).centerX());
            float y = canvas.camera().toScreenY(area.body(e).bottom() - (look == null ? 16 : look.art.height() - 4));
            canvas.sprite(Art.BUBBLE.frame(near ? 1 : 0), x, y + Trig.sin(canvas.tick() * 0.12f))
                    .anchor(0.5f, 1);
        }
        // Finding glowcaps and the song is the player's job, so only people and exits are pointed out.
        if (entities.has(lead, Talker.class) || entities.has(lead, Exit.class)) drawArrow(area.body(lead), canvas);
    }

    private static void drawArrow(Body target, Canvas canvas) {
        float dx = canvas.camera().toScreenX(target.centerX()) - Adventure.WIDTH / 2f;
        float dy = canvas.camera().toScreenY(target.centerY()) - Adventure.HEIGHT / 2f;
        if (Math.abs(dx) < Adventure.WIDTH / 2f && Math.abs(dy) < Adventure.HEIGHT / 2f) return;
        float room = Adventure.HEIGHT / 2f - (dy < 0 ? 2.6f * EDGE : EDGE);
        float beyond = Math.max(Math.abs(dx) / (Adventure.WIDTH / 2f - EDGE), Math.abs(dy) / room);
        float along = 1 / Maths.length(dx, dy);
        float ux = dx * along;
        float uy = dy * along;
        float nudge = 1.5f * Trig.sin(canvas.tick() * 0.12f);
        float x = Adventure.WIDTH / 2f + dx / beyond + ux * nudge;
        float y = Adventure.HEIGHT / 2f + dy / beyond + uy * nudge;
        for (int size = 6; size >= 4; size -= 2) {
            float back = 0.6f * size;
            canvas.triangle(
                            x + size * ux,
                            y + size * uy,
                            x - back * ux - size * 0.8f * uy,
                            y - back * uy + size * 0.8f * ux,
                            x - back * ux + size * 0.8f * uy,
                            y - back * uy - size * 0.8f * ux)
                    .color(size == 6 ? Art.INK : Art.GOLD);
        }
    }
}
