package dev.tickwork.samples.platformer;

import dev.tickwork.core.Tick;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.Contact;

/** A pooled bullet, a hero's or a turret's. */
final class Shot {
    final Body body =
            Body.dynamic(0, 0, 6, 6).setSensor(true).setGravityScale(0).setLayer(Layers.SHOT);
    boolean friendly;
    private int ticksLeft;

    void fire(Body from, int direction, boolean friendly) {
        this.friendly = friendly;
        ticksLeft = friendly ? 26 : 130;
        body.teleport(from.centerX() - 3 + 4 * direction, from.bottom() - 10)
                .setVelocity(direction * (friendly ? 300 : 85), 0)
                .setMask(Layers.SOLID | (friendly ? Layers.ENEMY : Layers.HERO));
    }

    /** Harms what it met in the last step, and returns whether it is used up. */
    boolean strike(Tick tick) {
        for (Contact hit = body.firstContact(); hit != null; hit = hit.next()) {
            if (hit.isOneWay()) continue;
            if (hit.otherOwner() instanceof Enemy enemy) enemy.hit(1, tick);
            if (hit.otherOwner() instanceof Hero hero) hero.hurt(tick);
            return true;
        }
        return --ticksLeft == 0;
    }
}
