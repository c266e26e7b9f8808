package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.Contact;
import dev.tickwork.physics.PhysicsCorrection;
import dev.tickwork.physics.internal.bodies.PathHistory;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.geometry.NarrowPhase;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves the kinematic bodies, shoves dynamic ones out of their way, and carries riders along with their ground. */
public final class KinematicSolver {
    /** The longest row of bodies that one push moves, and the most shoves that it may take. */
    private static final int MAX_DEPTH = 64;

    private static final int MAX_SHOVES = 512;
    private static final int MAX_SLIDES = 8;

    private final Space space;
    private final ShapeCaster caster;
    private final ContactRecorder recorder;
    private final CollisionResponse response;
    private final PathHistory pathHistory;
    private final ActiveBodies active;
    private final LipFinder lips;
    private final Corrections corrections;
    private final ProxyList riders = new ProxyList();
    private final ProxyList inTheWay = new ProxyList();
    private int shovesLeft;
    public double seconds;

    public KinematicSolver(
            Space space,
            ShapeCaster caster,
            ContactRecorder recorder,
            CollisionResponse response,
            PathHistory pathHistory,
            ActiveBodies active,
            LipFinder lips,
            Corrections corrections) {
        this.space = space;
        this.caster = caster;
        this.recorder = recorder;
        this.response = response;
        this.pathHistory = pathHistory;
        this.active = active;
        this.lips = lips;
        this.corrections = corrections;
        inTheWay.reserve(64);
        riders.reserve(MAX_DEPTH + 1);
    }

    public void moveKinematics() {
        ProxyList kinematics = space.kinematics;
        // All move before any pushes, so that the walls of one lift do not crush what is between them.
        for (int i = 0; i < kinematics.size; i++) {
            Proxy driver = kinematics.items[i];
            driver.x += driver.paceX(seconds) * seconds;
            driver.y += driver.paceY(seconds) * seconds;
            driver.velocityX += driver.accelerationX * seconds;
            driver.velocityY += driver.accelerationY * seconds;
            DynamicSolver.keepInRange(driver);
            space.moved(driver);
        }
        for (int i = 0; i < kinematics.size; i++) clearWay(kinematics.items[i]);
    }

    /** Carries a rider and the stack under it, from the bottom up. */
    public void carry(Proxy top) {
        int most = corrections.applies(PhysicsCorrection.STACKS) ? Integer.MAX_VALUE : MAX_DEPTH + 1;
        riders.size = 0;
        for (Proxy rider = top; riders.size < most && !rider.carried; ) {
            Body ground = rider.body.ground();
            if (ground == null) break;
            rider.carried = true;
            riders.add(rider);
            rider = space.proxyOf(ground);
        }
        for (int i = riders.size - 1; i >= 0; i--) {
            Proxy rider = riders.items[i];
            carryOn(rider, space.proxyOf(Objects.requireNonNull(rider.body.ground())));
            if (i > MAX_DEPTH && rider.hasMoved()) corrections.note(PhysicsCorrection.STACKS);
        }
    }

    /** Moves a rider as far as its ground has moved, less what pushes have already done. */
    private void carryOn(Proxy rider, Proxy ground) {
        if (rider.asleep && (ground.isStatic || ground.asleep)) return;
        double dx = ground.x - ground.startX + ground.body.surfaceSpeed() * seconds;
        double dy = ground.y - ground.startY;
        if (dx == 0 && dy == 0) return;
        double downX = response.downX(rider);
        double downY = response.downY(rider);
        double sunk = dx * downX + dy * downY;
        if (sunk > NarrowPhase.STILL
                && corrections.applies(PhysicsCorrection.SINKING_LIFTS)
                && takesOff(rider, ground)) {
            corrections.note(PhysicsCorrection.SINKING_LIFTS);
            dx -= sunk * downX;
            dy -= sunk * downY;
        }
        shovesLeft = MAX_SHOVES;
        shove(rider, dx - (rider.x - rider.startX), dy - (rider.y - rider.startY), null, 0);
    }

    /** Returns whether a rider is going up and off its ground, by more than gravity undoes in a step. */
    private boolean takesOff(Proxy rider, Proxy ground) {
        if (rider.paceAlong(response.downX(rider), response.downY(rider), seconds) >= 0) return false;
        for (Contact contact = rider.body.firstContact(); contact != null; contact = contact.next()) {
            if (contact.other() == ground.body) {
                if (rider.paceAlong(contact.normalX(), contact.normalY(), seconds) * seconds <= NarrowPhase.BAND)
                    return false;
            } else if (!rider.body.isWalker() && isKnock(contact)) {
                return false;
            }
        }
        return true;
    }

    /** What is jostled on a lift has not jumped, and stays with its fellow riders. */
    private static boolean isKnock(Contact contact) {
        return contact.isSolid() && contact.other().kind() == Body.Kind.DYNAMIC && contact.speed() > 0;
    }

    private void clearWay(Proxy driver) {
        double dx = driver.x - driver.startX;
        double dy = driver.y - driver.startY;
        if ((dx == 0 && dy == 0) || (driver.mask & ~driver.passThrough & space.dynamicLayers) == 0) return;
        int count = Space.search(space.dynamicIndex, driver.startX, driver.startY, driver.width, driver.height, dx, dy);
        inTheWay.size = 0;
        for (int i = 0; i < count; i++) {
            Proxy other = space.get(space.dynamicIndex.found[i]);
            // Only those that are hit now are listed, so the list does not depend on how wide the search was.
            if (caster.blocks(other, driver) && hitBy(driver, other, dx, dy) != null) inTheWay.add(other);
        }
        inTheWay.sort();
        for (int i = 0; i < inTheWay.size; i++) push(driver, inTheWay.items[i], dx, dy);
    }

    private @Nullable CastHit hitBy(Proxy driver, Proxy body, double dx, double dy) {
        caster.narrowPhase.setShape(body.x, body.y, body.width, body.height, body.circle);
        caster.begin(-dx, -dy);
        caster.test(driver, driver.startX, driver.startY);
        return caster.first();
    }

    private void push(Proxy driver, Proxy body, double dx, double dy) {
        CastHit hit = hitBy(driver, body, dx, dy);
        if (hit == null) return;
        active.enlist(body);
        double normalX = hit.normalX;
        double normalY = hit.normalY;
        double remainder = 1 - hit.time;
        double needed = (dx * normalX + dy * normalY) * remainder;
        boolean rides = body.body.ground() == driver.body;
        boolean closing = (driver.velocityX - body.velocityX) * normalX + (driver.velocityY - body.velocityY) * normalY
                > -NarrowPhase.TIE;
        boolean pushed = !rides && closing;
        if (pushed) {
            recorder.record(
                    body, body.x, body.y, hit, driver.startX + dx * hit.time, driver.startY + dy * hit.time, true);
        }
        double fromX = body.x;
        double fromY = body.y;
        shovesLeft = MAX_SHOVES;
        shove(body, normalX * needed, normalY * needed, driver, 0);
        double made = (body.x - fromX) * normalX + (body.y - fromY) * normalY;
        if (made < needed - NarrowPhase.BAND && !driver.oneWay) body.crushed = true;
        if (rides) return;
        if (pushed) response.apply(body, driver, normalX, normalY, seconds);
        // The shove counts toward the body's own move, or it would cover that ground twice.
        body.release();
        double pace = body.paceAlong(normalX, normalY, 0);
        double parting = Math.max(pace - (dx * normalX + dy * normalY) / seconds, 0);
        double credit = pushed ? pace - parting * remainder : Math.min(made / seconds, pace);
        if (credit > 0) {
            body.creditX -= credit * normalX;
            body.creditY -= credit * normalY;
            body.release();
        }
    }

    /**
     * Moves a body without changing its velocity, shoving on the dynamic bodies that it meets. Pushed by a driver, it
     * takes a ramp at whatever pace keeps it ahead; carried, it just slides.
     */
    private void shove(Proxy body, double moveX, double moveY, @Nullable Proxy driver, int depth) {
        double length = Math.sqrt(moveX * moveX + moveY * moveY);
        if (length <= NarrowPhase.STILL) return;
        body.asleep = false;
        double dx = moveX;
        double dy = moveY;
        Proxy shoved = null;
        for (int i = 0; i < MAX_SLIDES; i++) {
            caster.cast(body, body.x, body.y, dx, dy, driver);
            CastHit hit = caster.first();
            if (hit != null && lips.findWayOver(body, hit, dx, dy)) {
                corrections.note(PhysicsCorrection.LIPS);
                body.x = lips.x;
                body.y = lips.y;
                dx -= dx * lips.share;
                dy -= dy * lips.share;
                continue;
            }
            double share = hit == null ? 1 : hit.time;
            body.x += dx * share;
            body.y += dy * share;
            if (hit == null) break;
            dx -= dx * share;
            dy -= dy * share;
            Proxy other = hit.other;
            double normalX = hit.normalX;
            double normalY = hit.normalY;
            if (other.body.ground() != body.body) recorder.recordHits(body, caster, hit);
            double into = dx * normalX + dy * normalY;
            if (other.isDynamic && other != shoved && depth < MAX_DEPTH && shovesLeft-- > 0) {
                shoved = other;
                space.moved(body);
                shove(other, normalX * into, normalY * into, driver, depth + 1);
            } else if (driver == null) {
                dx -= normalX * into;
                dy -= normalY * into;
            } else {
                double headway = (moveY * normalX - moveX * normalY) / length;
                if (Math.abs(headway) < NarrowPhase.WALKABLE) break;
                double along = (dx * moveX + dy * moveY) / length / headway;
                dx = -normalY * along;
                dy = normalX * along;
            }
        }
        space.moved(body);
        pathHistory.mark(body, 0);
    }
}
