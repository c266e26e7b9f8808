package dev.tickwork.samples.adventure;

import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.ecs.Entities;
import dev.tickwork.ecs.Query;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Body;
import dev.tickwork.samples.adventure.Components.Chime;
import dev.tickwork.samples.adventure.Components.Glow;
import dev.tickwork.samples.adventure.Components.Look;
import dev.tickwork.samples.adventure.Components.Pickup;

/** Draws an area's world, in which everything that stands is sorted by where its feet are. */
final class AreaView {
    private static final float CAMERA_LAG = 0.14f; // s
    private static final float PARTY_MARGIN = 90; // px around those who share a screen
    private static final Query SHOWN = Query.of(Look.class).without(Hero.Berth.class);

    private AreaView() {}

    static void draw(Area area, Canvas canvas) {
        Entities entities = area.entities;
        aim(area, canvas);
        drawMap(area.map, canvas);
        for (long e = entities.first(SHOWN); e != Entities.NONE; e = entities.next(SHOWN, e)) {
            Creature creature = entities.tryGet(e, Creature.class);
            drawLook(area, e, canvas).flash(creature == null ? 0 : Math.max(0, creature.stun - 10) / 12f);
        }
        for (long e = entities.first(Hero.class); e != Entities.NONE; e = entities.next(Hero.class, e)) {
            drawLook(area, e, canvas).alpha(entities.get(e, Hero.class).shield % 10 > 5 ? 0.35f : 1);
        }
        light(area, canvas);
    }

    static void drawMap(TileMap map, Canvas canvas) {
        canvas.clear(Art.INK);
        if (map.findLayer("Scenery") == null) {
            map.draw(canvas.layer(-1));
            canvas.layer(0);
        } else {
            map.drawAround(canvas, "Scenery");
        }
    }

    /** Follows this machine's heroes, pulling back as they part. A spectator follows the first one. */
    private static void aim(Area area, Canvas canvas) {
        Entities entities = area.entities;
        long first = entities.first(Hero.class);
        for (long e = first; e != Entities.NONE; e = entities.next(Hero.class, e)) {
            if (entities.get(e, Hero.class).seat == canvas.view().seat()) first = e;
        }
        Position own = area.body(first == Entities.NONE ? entities.first(Hero.Berth.class) : first)
                .position();
        float left = canvas.x(own);
        float right = left;
        float top = canvas.y(own);
        float bottom = top;
        for (long e = entities.first(Hero.class); e != Entities.NONE; e = entities.next(Hero.class, e)) {
            if (!canvas.view().isLocal(entities.get(e, Hero.class).seat)) continue;
            Position at = area.body(e).position();
            left = Math.min(left, canvas.x(at));
            right = Math.max(right, canvas.x(at));
            top = Math.min(top, canvas.y(at));
            bottom = Math.max(bottom, canvas.y(at));
        }
        float fit = Math.min(
                Adventure.WIDTH / (right - left + PARTY_MARGIN), Adventure.HEIGHT / (bottom - top + PARTY_MARGIN));
        float aboveTalk = area.talk.isOpen() ? 30 : 0;
        TileMap map = area.map;
        canvas.camera()
                .zoom(Maths.clamp(fit, 0.25f, 1))
                .follow((left + right) / 2 + 5, (top + bottom) / 2 - 4 + aboveTalk, CAMERA_LAG)
                .within(map.left(), map.top(), map.width(), map.height());
    }

    private static Drawing.OfSprite drawLook(Area area, long entity, Canvas canvas) {
        Body body = area.body(entity);
        Look look = area.look(entity);
        float x = canvas.x(body.position()) + body.width() / 2;
        float feet = canvas.y(body.position()) + body.height();
        float bob = area.entities.has(entity, Pickup.class) ? 2 + 1.5f * Trig.sin(canvas.tick() * 0.09f) : 0;
        if (body.width() < 20) {
            canvas.circle(x, feet - 1, body.width() / 2 + 1)
                    .scale(1, 0.42f)
                    .color(0x1E1E50)
                    .alpha(Maths.clamp(0.27f - look.lift / 250, 0, 0.27f))
                    .depth(feet - 12);
        }
        return canvas.sprite(look.art.animation(look.tag).at(canvas.tick() - look.since), x, feet + 1 - look.lift - bob)
                .anchor(0.5f, 1)
                .flipX(look.flipped)
                .depth(feet + 1 + Math.max(0, look.lift));
    }

    private static void light(Area area, Canvas canvas) {
        Entities entities = area.entities;
        int ambient = area.map.properties().getColor("ambient", Colors.WHITE);
        if (area.quest.has(Quest.WICK)) ambient = area.map.properties().getColor("night", ambient);
        if (ambient == Colors.WHITE) return;
        Lighting.begin(canvas, area.map, ambient);
        for (long e = entities.first(Hero.class); e != Entities.NONE; e = entities.next(Hero.class, e)) {
            glowAt(area.body(e), 64, 0xFFECD0, canvas);
        }
        for (long e = entities.first(Glow.class); e != Entities.NONE; e = entities.next(Glow.class, e)) {
            Glow glow = entities.get(e, Glow.class);
            Chime chime = entities.tryGet(e, Chime.class);
            boolean lit = chime != null && (chime.order() < area.chimesRung || area.quest.has(Quest.CHIMES));
            glowAt(area.body(e), glow.radius() * (lit ? 1.8f : 1), glow.color(), canvas);
        }
        Lighting.end(canvas);
    }

    private static void glowAt(Body body, float radius, int color, Canvas canvas) {
        Lighting.glow(
                canvas, canvas.x(body.position()) + body.width() / 2, canvas.y(body.position()) - 4, radius, color);
    }
}
