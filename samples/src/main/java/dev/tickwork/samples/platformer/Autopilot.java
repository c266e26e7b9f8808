package dev.tickwork.samples.platformer;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Pilot;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.Hit;
import dev.tickwork.samples.platformer.WindUp.Action;
import org.jspecify.annotations.Nullable;

/**
 * Plays any seat by looking at the ground ahead, helped by the rectangles of the map's Hints layer. It decides early
 * and holds buttons until it sees them work, so input that arrives some ticks late does the same job.
 */
final class Autopilot {
    /** How far ahead it looks for walls and edges, in px. */
    private static final float REACH = 14;

    /** The least that a lift or press must have left of its rest for it to set off, in ticks. */
    private static final int SAFE_TICKS = Mover.BOARDING_TICKS - 3;

    private Autopilot() {}

    static void play(Level level, Pilot pilot) {
        Hero hero = level.heroes.get(pilot.seat());
        if (!hero.isAlive()) return;
        Course course = level.course;
        Body body = hero.body;
        MapObject hint = hintAt(course, body);
        int way = course.goalX() < body.centerX() || (hint != null && hint.is("Left")) ? -1 : 1;
        boolean rising = body.velocityY() < 0 && !body.isOnGround();
        if (rising) pilot.hold(Action.JUMP);
        if (seesEnemy(level, body, way)) pilot.hold(Action.FIRE);

        Body ground = body.ground();
        if (ground != null && ground.owner() instanceof Mover lift && lift.isLift && lift.pauseLeft() < SAFE_TICKS) {
            run(pilot, (ground.centerX() - body.centerX()) / 32);
        } else if (hint != null && hint.is("Wait") && mustWait(course, hint)) {
            run(pilot, ground == null ? 0 : (hint.centerX() - body.centerX()) / 32);
        } else if (hint != null && hint.is("Drop")) {
            run(pilot, (hint.centerX() - body.centerX()) / 32);
            pilot.hold(Action.DOWN).tapEvery(10, Action.JUMP);
        } else if (hint != null && hint.is("Up")) {
            run(pilot, (hint.centerX() - body.centerX()) / 32);
            if (ground != null) jump(hero, pilot, true);
        } else if (ground != null) {
            if (!isCrowding(level, hero)) walk(course, hero, way, pilot);
        } else if (hint != null && hint.is("Climb")) {
            boolean kicks = hero.legs.isWallSliding() && !hero.jumpHeld;
            run(pilot, kicks ? -hero.legs.facing() : hero.legs.facing());
            if (kicks) jump(hero, pilot, false);
        } else {
            boolean overshoots = !rising && isSafe(course, body, 0) && !isSafe(course, body, way * 2 * REACH);
            run(pilot, overshoots ? 0 : way);
            if (hero.legs.isWallSliding() && !isSafe(course, body, 0)) jump(hero, pilot, true);
        }
    }

    private static void walk(Course course, Hero hero, int way, Pilot pilot) {
        Body body = hero.body;
        // The take-off point changes with time, so that a jump which fails is not repeated for ever.
        float edge = REACH + 4 + 3 * (int) (pilot.tick() / 200 % 4);
        run(pilot, way);
        if (isWall(course, body, way, 0)) {
            jump(hero, pilot, isWall(course, body, way, Hero.JUMP - 4));
        } else if (!isSafe(course, body, way * REACH) || !isSafe(course, body, way * edge)) {
            jump(hero, pilot, false);
        } else if (course.goal != null && Math.abs(course.goalX() - body.centerX()) < REACH) {
            // Right over or under the goal.
            if (course.goal.bottom() > body.bottom()) pilot.hold(Action.DOWN);
            jump(hero, pilot, course.goal.bottom() < body.bottom());
        }
    }

    /** On firm ground it lets lower seats go first, so that a team of autopilots does not look like one robot. */
    private static boolean isCrowding(Level level, Hero hero) {
        for (int seat = 0; seat < hero.seat && hero.footingX == hero.body.centerX(); seat++) {
            Body other = level.heroes.get(seat).body;
            if (other.velocityX() != 0 && other.position().distanceTo(hero.body.position()) < 20) {
                return level.heroes.get(seat).isAlive();
            }
        }
        return false;
    }

    private static void run(Pilot pilot, float stick) {
        pilot.axis(Action.LEFT, Action.RIGHT, Math.abs(stick) < 0.2f ? 0 : stick);
    }

    /** A jump needs a fresh press, so it first lets go of a button that the game still sees held. */
    private static void jump(Hero hero, Pilot pilot, boolean high) {
        if (hero.jumpHeld) return;
        pilot.hold(Action.JUMP);
        if (high) pilot.hold(Action.HIGH_JUMP);
    }

    private static boolean isWall(Course course, Body body, int way, float above) {
        Hit hit = course.world.sweep(body, 0, -above, way * REACH, 0);
        return hit != null && Math.abs(hit.normalX()) > 0.9f;
    }

    /** Returns whether there is harmless ground at or below its height, this far to the side. */
    private static boolean isSafe(Course course, Body body, float aside) {
        float x = body.centerX() + aside;
        Hit hit = course.world.sweepBox(x - 2, body.y() - 14, 4, 1, 0, 200, Layers.SOLID);
        return hit != null && !course.isHazardAt(x, body.y() - 14 + 200 * hit.fraction() - 4);
    }

    private static boolean seesEnemy(Level level, Body body, int way) {
        for (int i = 0; i < level.enemies.size(); i++) {
            Body enemy = level.enemies.get(i).body;
            float ahead = (enemy.x() - body.x()) * way;
            if (ahead > -8 && ahead < 140 && Math.abs(enemy.y() - body.y()) < 48) return true;
        }
        return false;
    }

    /** A Wait hint is about the lift or press whose home is nearest to its right edge. */
    private static boolean mustWait(Course course, MapObject hint) {
        Mover nearest = null;
        for (int i = 0; i < course.movers.size(); i++) {
            Mover mover = course.movers.get(i);
            float gap = Math.abs(mover.home.x() - hint.right());
            if (nearest == null || gap < Math.abs(nearest.home.x() - hint.right())) nearest = mover;
        }
        return nearest != null && nearest.restLeft() < SAFE_TICKS;
    }

    private static @Nullable MapObject hintAt(Course course, Body body) {
        for (int i = 0; i < course.hints.size(); i++) {
            if (course.hints.get(i).contains(body.centerX(), body.centerY())) return course.hints.get(i);
        }
        return null;
    }
}
