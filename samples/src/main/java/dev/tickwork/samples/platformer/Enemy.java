package dev.tickwork.samples.platformer;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Body;
import java.util.Locale;

/** A creature or a turret. Its kind is its class in the map. */
final class Enemy {
    enum Kind {
        /** Walks to and fro. */
        BEETLE(1, 26),
        /** Walks faster, and cannot be stomped. */
        HEDGEHOG(2, 36),
        /** Flies a figure of eight. */
        BAT(1, 0),
        /** Hops at whoever is near. */
        FROG(2, 55),
        /** Shoots at whoever is near. */
        TURRET(3, 0);

        final String tag = name().toLowerCase(Locale.ROOT);
        final int hits;
        final float speed; // px/s

        Kind(int hits, float speed) {
            this.hits = hits;
            this.speed = speed;
        }
    }

    static final int ATTACK_TICKS = 130;
    private static final float SIZE = 12;
    private static final float SIGHT = 170; // px

    final Kind kind;
    final Body body;
    int facing = -1;
    int flash;

    /** Counts up to its next attack, or for a bat along its path. */
    int clock;

    private final MapObject home;
    private int hits;

    Enemy(Kind kind, MapObject home) {
        this.kind = kind;
        this.home = home;
        hits = kind.hits;
        body = Body.dynamic(home.centerX() - SIZE / 2, home.bottom() - SIZE, SIZE, SIZE)
                .setLayer(Layers.ENEMY)
                .setMask(Layers.SOLID | Layers.HERO | Layers.SHOT)
                .setPassThrough(Layers.HERO | Layers.SHOT)
                .setWalker(kind != Kind.BAT)
                .setGravityScale(kind == Kind.BAT ? 0 : 1)
                .setOwner(this);
    }

    boolean isAlive() {
        return hits > 0;
    }

    void step(Level level, Tick tick) {
        flash = Math.max(0, flash - 1);
        if (body.y() > level.course.bottom()) hit(hits, tick);
        switch (kind) {
            case BEETLE, HEDGEHOG -> patrol(level.course);
            case BAT -> fly(tick);
            case FROG -> {
                if (body.isOnGround()) body.setVelocityX(0);
                if (body.isOnGround() && isReady(level)) {
                    body.setVelocity(hasFloor(level.course, 40) ? facing * kind.speed : 0, -260);
                }
            }
            case TURRET -> {
                if (isReady(level)) level.shoot(body, facing, false, tick);
            }
        }
    }

    private void patrol(Course course) {
        if (body.isOnGround() && (body.isBlocked(facing, 0) || !hasFloor(course, 7))) facing = -facing;
        body.setVelocityX(facing * kind.speed);
    }

    private boolean hasFloor(Course course, float ahead) {
        float x = body.centerX() + facing * ahead;
        return course.world.raycast(x, body.y(), x, body.bottom() + 15, Layers.SOLID) != null
                && !course.isHazardAt(x, body.centerY());
    }

    private void fly(Tick tick) {
        float angle = ++clock % 300 * (2 * Trig.PI / 300);
        float x = home.centerX() - SIZE / 2 + 36 * Trig.sin(angle);
        body.arriveAt(x, home.bottom() - SIZE + 10 * Trig.sin(2 * angle), tick.seconds())
                .setMaxSpeed(90);
        facing = body.velocityX() < 0 ? -1 : 1;
    }

    /** Faces a hero who is near, and returns true when it has watched for long enough to attack. */
    private boolean isReady(Level level) {
        Hero near = level.heroNear(body, SIGHT);
        if (near == null) return false;
        facing = near.body.centerX() < body.centerX() ? -1 : 1;
        clock = (clock + (kind == Kind.FROG ? 2 : 1)) % ATTACK_TICKS;
        return clock == 0;
    }

    void hit(int damage, Tick tick) {
        if (!isAlive()) return;
        hits -= damage;
        flash = 8;
        tick.play(Sounds.HIT).at(body.centerX(), body.y());
        if (!isAlive()) tick.events().death(this);
    }
}
