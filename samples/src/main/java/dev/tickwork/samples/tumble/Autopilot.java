package dev.tickwork.samples.tumble;

import dev.tickwork.core.Pilot;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.samples.tumble.Tumble.Action;
import org.jspecify.annotations.Nullable;

/** A bot that looks at what still stands, tries arcs to it, and throws along the one that gets nearest. */
final class Autopilot {
    private static final int LOOKING_TICKS = 130; // at the start of a level
    private static final int WATCHING_TICKS = 190; // after a throw, to see what falls
    private static final float STEADY = 20; // px/s; what moves faster is swinging, and will come back
    private static final int LOFTS = 5;

    /** Scratch space: the bot remembers nothing between ticks. */
    private final transient Arc trial = new Arc();

    void play(Level level, Catapult catapult, Pilot pilot) {
        if (level.over > 0 || level.shotsLeft() == 0) return;
        RigidBody target = choose(level, catapult);
        if (target == null || level.age < LOOKING_TICKS + 25 * catapult.seat) return;
        if (catapult.sinceThrow < WATCHING_TICKS) return;
        // A target that moves is met where it will be.
        float x = target.x() + target.velocityX() * catapult.arc.seconds * (target.speed() < STEADY ? 1 : 0);
        pilot.point(x, target.y());
        if (catapult.wound == 0 || catapult.loft() < bestLoft(level.site, catapult, x, target.y())) {
            pilot.hold(Action.THROW);
        }
    }

    /** Opens with the level's weak spot, and then shares the knights out among the seats. */
    private static @Nullable RigidBody choose(Level level, Catapult catapult) {
        Site site = level.site;
        if (catapult.seat == 0 && level.thrown < 2 && site.weakSpot != null && site.weakSpot.speed() < STEADY) {
            return site.weakSpot;
        }
        int standing = site.standing();
        if (standing == 0) return null;
        int skip = catapult.seat % standing;
        for (int i = 0; i < site.knights.size(); i++) {
            Knight knight = site.knights.get(i);
            if (knight.isStanding && skip-- == 0) return knight.head.body;
        }
        return null;
    }

    private float bestLoft(Site site, Catapult catapult, float x, float y) {
        float best = 0;
        float leastMiss = Float.MAX_VALUE;
        for (int i = 0; i < LOFTS; i++) {
            float loft = (float) i / LOFTS;
            catapult.aim(trial, x, y, loft);
            float time = trial.timeToHit(site.world);
            // Flat throws hit harder, so a lob must get clearly nearer.
            float miss = Math.abs(x - trial.x(time)) + Math.abs(y - trial.y(time)) + 30 * loft;
            if (miss < leastMiss) {
                leastMiss = miss;
                best = loft;
            }
        }
        return best;
    }
}
