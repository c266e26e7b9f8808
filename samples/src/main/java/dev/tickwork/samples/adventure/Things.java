package dev.tickwork.samples.adventure;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Cue;
import dev.tickwork.core.Tick;
import dev.tickwork.ecs.Entities;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Body;
import dev.tickwork.samples.adventure.Components.Bramble;
import dev.tickwork.samples.adventure.Components.Chime;
import dev.tickwork.samples.adventure.Components.Emitter;
import dev.tickwork.samples.adventure.Components.Follower;
import dev.tickwork.samples.adventure.Components.Gate;
import dev.tickwork.samples.adventure.Components.Gull;
import dev.tickwork.samples.adventure.Components.Look;
import dev.tickwork.samples.adventure.Components.Pickup;
import dev.tickwork.samples.adventure.Components.Talker;
import dev.tickwork.ui.Particles;

/** The systems of everything that neither plays nor bites. */
final class Things {
    static final int NOTES = 4;

    /** A minor chord, in the order of the song. */
    private static final float[] PITCHES = {1, 1.1892f, 1.4983f, 2};

    private static final float PICKUP_REACH = 12; // px
    private static final float FOLLOW_GAP = 20;
    private static final float STARTLE_REACH = 34;

    private Things() {}

    static void stepAll(Area area, Tick tick) {
        Entities entities = area.entities;
        for (long e = entities.first(Pickup.class); e != Entities.NONE; e = entities.next(Pickup.class, e)) {
            if (area.nearest(Hero.class, e, PICKUP_REACH) != Entities.NONE) pickUp(area, e, tick);
        }
        for (long e = entities.first(Gate.class); e != Entities.NONE; e = entities.next(Gate.class, e)) {
            if (area.quest.has(entities.get(e, Gate.class).flag())) open(area, e, tick);
        }
        for (long e = entities.first(Gull.class); e != Entities.NONE; e = entities.next(Gull.class, e)) {
            startle(area, e, tick);
        }
        long wick = entities.first(Follower.class);
        if (wick != Entities.NONE && area.quest.has(Quest.WICK)) follow(area, wick, tick);
        if (area.quest.has(Quest.FED)) {
            area.quest.flags.clear(Quest.FED);
            area.quest.hearts = area.quest.maxHearts();
            tick.play(Sounds.HEART);
        }
    }

    /** Keeps chimneys smoking and fireflies drifting, even while people talk. */
    static void decorate(Area area, Tick tick) {
        Entities entities = area.entities;
        for (long e = entities.first(Emitter.class); e != Entities.NONE; e = entities.next(Emitter.class, e)) {
            if ((area.age + 7 * Entities.slot(e)) % 24 != 0) continue;
            Particles particles = switch (entities.get(e, Emitter.class)) {
                case SMOKE -> Art.SMOKE;
                case PETALS -> Art.PETALS;
                case FIREFLIES -> Art.FIREFLIES;
            };
            tick.play(particles).at(area.body(e).x(), area.body(e).y());
        }
    }

    private static void pickUp(Area area, long item, Tick tick) {
        Quest quest = area.quest;
        Cue glitter = tick.play(Art.GLITTER)
                .at(area.body(item).centerX(), area.body(item).y());
        if (area.entities.get(item, Pickup.class) == Pickup.HEART) {
            quest.hearts = Math.min(quest.maxHearts(), quest.hearts + 1);
            glitter.color(0xFF9080);
            tick.play(Sounds.HEART);
        } else {
            quest.flags.set(area.entities.get(item, MapObject.class).name());
            glitter.color(0x8CE8DC);
            tick.play(Sounds.FOUND);
        }
        area.entities.destroy(item);
    }

    private static void open(Area area, long gate, Tick tick) {
        area.entities.remove(gate, Gate.class);
        area.world.remove(area.body(gate));
        area.look(gate).play("open", tick);
        tick.play(Sounds.GATE).at(area.body(gate).centerX(), area.body(gate).y());
        tick.shake(2);
    }

    private static void startle(Area area, long gull, Tick tick) {
        Look look = area.look(gull);
        Body body = area.body(gull);
        if (look.lift > 0) {
            body.moveTo(body.x() + (look.flipped ? -1.3f : 1.3f), body.y());
            look.lift += 0.9f;
            if (look.lift > 2 * Adventure.HEIGHT) area.entities.destroy(gull);
            return;
        }
        long hero = area.nearest(Hero.class, gull, STARTLE_REACH);
        if (hero == Entities.NONE) return;
        look.lift = 1;
        look.flipped = area.body(hero).x() > body.x();
        look.play("fly", tick);
        tick.play(Sounds.FLAP).at(body.x(), body.y());
    }

    private static void follow(Area area, long wick, Tick tick) {
        area.entities.remove(wick, Talker.class);
        Body body = area.body(wick);
        area.look(wick).lift = 6 + 2 * Trig.sin(area.age * 0.08f);
        if (tick.every(9)) tick.play(Art.EMBERS).at(body.centerX(), body.y() - 12);
        long leader = area.entities.first(Hero.class);
        if (leader == Entities.NONE) return;
        float dx = area.body(leader).x() - body.x();
        float dy = area.body(leader).y() - body.y();
        float pull = 0.1f * Math.max(0, 1 - FOLLOW_GAP / Math.max(1, Maths.length(dx, dy)));
        body.moveTo(body.x() + dx * pull, body.y() + dy * pull);
    }

    static void cut(Area area, long bramble, Tick tick) {
        Body body = area.body(bramble);
        tick.play(Sounds.CUT).at(body.x(), body.y());
        tick.play(Art.LEAVES).at(body.centerX(), body.centerY());
        area.entities.remove(bramble, Bramble.class);
        dropHeartOrVanish(area, bramble, 0.12f, tick);
    }

    /** The entity itself becomes the heart, by a change of components. */
    static void dropHeartOrVanish(Area area, long entity, float chance, Tick tick) {
        area.world.remove(area.body(entity));
        if (tick.random().chance(chance)) {
            area.entities.put(entity, Pickup.HEART);
            area.look(entity).art = Art.HEART;
            area.look(entity).play("idle", tick);
        } else {
            area.entities.destroy(entity);
        }
    }

    /** The next note of the song lights up, one already lit only sounds, and any other puts them all out. */
    static void ring(Area area, long struck, Tick tick) {
        Entities entities = area.entities;
        int order = entities.get(struck, Chime.class).order();
        tick.play(Sounds.CHIME).pitch(PITCHES[order]);
        tick.play(Art.GLITTER)
                .at(area.body(struck).centerX(), area.body(struck).y() - 12)
                .color(Art.CHIME_COLORS[order]);
        if (area.quest.has(Quest.CHIMES) || order < area.chimesRung) return;
        area.chimesRung = order == area.chimesRung ? order + 1 : 0;
        if (area.chimesRung == 0) tick.play(Sounds.WRONG);
        if (area.chimesRung == NOTES) area.quest.flags.set(Quest.CHIMES);
        for (long e = entities.first(Chime.class); e != Entities.NONE; e = entities.next(Chime.class, e)) {
            int note = entities.get(e, Chime.class).order();
            area.look(e).play(Art.chimeTag(note, note < area.chimesRung), tick);
        }
    }
}
