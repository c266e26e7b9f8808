package dev.tickwork.samples.horde;

import dev.tickwork.core.Tick;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;
import dev.tickwork.memory.Pool;
import org.jspecify.annotations.Nullable;

/** What the foes throw: orbs that fly, and marks on the ground that go off after a warning. */
final class Threats {
    static final int FUSE_TICKS = 66;

    private static final float ORB_SPEED = 1.1f; // Pixels a tick.
    private static final int ORB_TICKS = 220;

    static final class Threat {
        final Position at = new Position();
        float dx;
        float dy;
        float radius;
        int damage;
        int ticksLeft;
        boolean isMark;
    }

    final Pool<Threat> all = Pool.of(128, Threat.class);

    void spit(float x, float y, float angle, int damage) {
        Threat orb = add(x, y, 3, damage, ORB_TICKS);
        if (orb == null) return;
        orb.dx = ORB_SPEED * Trig.cos(angle);
        orb.dy = ORB_SPEED * Trig.sin(angle);
    }

    void mark(float x, float y, float radius, int damage) {
        Threat mark = add(x, y, radius, damage, FUSE_TICKS);
        if (mark != null) mark.isMark = true;
    }

    private @Nullable Threat add(float x, float y, float radius, int damage, int ticks) {
        Threat threat = all.tryAcquire();
        if (threat == null) return null;
        threat.at.teleport(x, y);
        threat.radius = radius;
        threat.damage = damage;
        threat.ticksLeft = ticks;
        return threat;
    }

    void step(Night night, Tick tick) {
        for (Threat threat = all.first(); threat != null; threat = all.next(threat)) {
            threat.at.move(threat.dx, threat.dy);
            threat.ticksLeft--;
            if (!threat.isMark) {
                if (strike(threat, night, tick) || !night.arena.isOpen(threat.at.x(), threat.at.y()))
                    threat.ticksLeft = 0;
            } else if (threat.ticksLeft == 0) {
                strike(threat, night, tick);
                tick.play(Art.RUBBLE).at(threat.at.x(), threat.at.y());
                tick.play(Sounds.BOOM).at(threat.at.x(), threat.at.y()).pitch(0.8f);
            }
            if (threat.ticksLeft == 0) all.release(threat);
        }
    }

    private static boolean strike(Threat threat, Night night, Tick tick) {
        boolean struck = false;
        for (int i = 0; i < night.party.heroes.size(); i++) {
            Hero hero = night.party.heroes.get(i);
            if (hero.isDown() || hero.at.distanceTo(threat.at) > threat.radius + Hero.RADIUS / 2) continue;
            hero.hurt(threat.damage, night.foes, tick);
            struck = true;
        }
        return struck;
    }
}
