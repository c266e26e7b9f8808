package dev.tickwork.samples.adventure;

import dev.tickwork.core.Tick;
import dev.tickwork.ecs.Entities;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Body;
import dev.tickwork.samples.adventure.Components.Look;

/** The component and system of what bites: slimes, which squat and then hop, and bats, which weave. */
final class Creature {
    private static final float SIGHT = 84; // px
    private static final float BITE_REACH = 10;
    private static final float HOP_SPEED = 70; // px/s
    private static final float BAT_SPEED = 52;
    private static final float KNOCK_SPEED = 190;
    private static final int HOP_TICKS = 30;
    private static final int SQUAT_TICKS = 6;
    private static final int STUN_TICKS = 22;

    enum Kind {
        SLIME,
        BAT
    }

    final Kind kind;
    int health = 2;
    int stun;

    /** A slime's ticks until its next hop ends. */
    private int wait = 2 * HOP_TICKS;

    Creature(Kind kind) {
        this.kind = kind;
    }

    /** Returns the body of anyone who moves. Movers pass through each other, so that nobody is penned in. */
    static Body body(float centerX, float centerY) {
        return Body.dynamic(centerX - 5, centerY - 4, 10, 8)
                .setLayer(Area.MOVER)
                .setMask(Area.WALL | Area.BRAMBLE);
    }

    static void launch(Body body, float dx, float dy, float speed) {
        float scale = speed / Math.max(0.01f, Maths.length(dx, dy));
        body.setVelocity(dx * scale, dy * scale);
    }

    static void stepAll(Area area, Tick tick) {
        Entities entities = area.entities;
        for (long e = entities.first(Creature.class); e != Entities.NONE; e = entities.next(Creature.class, e)) {
            entities.get(e, Creature.class).step(area, e, tick);
        }
    }

    private void step(Area area, long self, Tick tick) {
        Body body = area.body(self);
        if (stun > 0) {
            body.setVelocity(body.velocityX() * 0.85f, body.velocityY() * 0.85f);
            if (--stun < STUN_TICKS / 2 && health == 0) pop(area, self, tick);
            return;
        }
        Hero prey = area.entities.tryGet(area.nearest(Hero.class, self, SIGHT), Hero.class);
        float dx = prey == null ? 0 : prey.body().centerX() - body.centerX();
        float dy = prey == null ? 0 : prey.body().centerY() - body.centerY();
        if (kind == Kind.SLIME) {
            hop(body, area.look(self), dx, dy, prey != null, tick);
        } else {
            float phase = area.age * 0.07f + Entities.slot(self);
            launch(body, dx, dy, prey != null && prey.shield > 0 ? -BAT_SPEED / 2 : BAT_SPEED);
            body.setVelocity(body.velocityX() + 42 * Trig.cos(phase), body.velocityY() + 42 * Trig.sin(phase));
        }
        if (prey != null && Maths.length(dx, dy) < BITE_REACH) prey.hurt(area, body, tick);
    }

    private void hop(Body body, Look look, float dx, float dy, boolean hunting, Tick tick) {
        Rng random = tick.random();
        wait--;
        look.play(wait <= HOP_TICKS ? "hop" : "idle", tick);
        if (wait == HOP_TICKS - SQUAT_TICKS && hunting) {
            launch(body, dx, dy, HOP_SPEED);
            tick.play(Sounds.HOP).at(body.x(), body.y());
        } else if (wait == HOP_TICKS - SQUAT_TICKS) {
            launch(body, random.nextFloat(-1, 1), random.nextFloat(-1, 1), HOP_SPEED / 3);
        } else if (wait < SQUAT_TICKS || wait > HOP_TICKS) {
            body.setVelocity(0, 0);
        }
        if (wait == 0) wait = HOP_TICKS + (hunting ? random.nextInt(10, 40) : random.nextInt(50, 160));
    }

    void hit(Area area, long self, Body by, Tick tick) {
        if (health == 0 || stun > STUN_TICKS / 2) return;
        Body body = area.body(self);
        health--;
        stun = STUN_TICKS;
        wait = HOP_TICKS + 1;
        launch(body, body.centerX() - by.centerX(), body.centerY() - by.centerY(), KNOCK_SPEED);
        tick.play(Sounds.HIT).at(body.x(), body.y());
        tick.play(Art.SPARKS).at(body.centerX(), body.y() - 2);
        tick.shake(1.5f);
    }

    private static void pop(Area area, long self, Tick tick) {
        Body body = area.body(self);
        tick.play(Sounds.POP).at(body.x(), body.y());
        tick.play(Art.POOF).at(body.centerX(), body.y());
        area.entities.remove(self, Creature.class);
        Things.dropHeartOrVanish(area, self, 0.45f, tick);
    }
}
