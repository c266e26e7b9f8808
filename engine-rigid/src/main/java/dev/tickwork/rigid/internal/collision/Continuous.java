package dev.tickwork.rigid.internal.collision;

import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.geometry.Pose;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.SlotTable;
import dev.tickwork.rigid.internal.model.Tolerances;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps fast bodies from passing through things. After the solver has moved everything, a body whose path goes deep into
 * something is put back where it first touched. It keeps its velocity, and the next step's contact does the rest.
 */
public final class Continuous {
    /** Stopping one body can put it in another's way, so the search is repeated. The last round heeds only walls. */
    private static final int ROUNDS = 4;

    /** The share of its inner radius that a body may move in a step, and leave the rest to contacts. */
    private static final float SAFE_TRAVEL = 0.5f;

    /** The share of its inner radius that a body may sink in. Anything less is a graze. */
    private static final float DEPTH = 0.25f;

    /** However hard it is pressed, a body may sink no further than this into a wall that is thinner than itself. */
    private static final float DEEPEST = 0.6f;

    /** What a body that is already that deep may still gain, so that it can slide and turn. */
    private static final float CREEP = 0.02f;

    private final SlotTable table;
    private final BroadPhase broadPhase;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final Bag<Body> suspects = new Bag<>();
    private final BitSet stopped = new BitSet();

    public Continuous(SlotTable table, BroadPhase broadPhase) {
        this.table = table;
        this.broadPhase = broadPhase;
    }

    public void reserve(int bodies) {
        suspects.reserve(bodies);
        SlotTable.reserve(stopped, bodies);
    }

    /** Brings the broad phase up to date too. A stopped body gives back gravity's pull for the time that it lost. */
    public void update(float fallX, float fallY) {
        suspects.clear();
        for (int i = 0; i < table.awake.size(); i++) {
            Body body = table.awake.get(i);
            body.fast = false;
            if (body.kind == Body.STATIC) continue;
            float travel = Body.length((float) (body.x - body.startX), (float) (body.y - body.startY))
                    + (float) Math.abs(body.angle - body.startAngle) * body.reach;
            body.fast = travel > (body.isDynamic() ? SAFE_TRAVEL * body.inner : 0);
            body.bullet = !body.isDynamic() || travel > body.inner;
            if (body.fast || isPressed(body)) suspects.add(body);
            broadPhase.sweep(body, false);
        }
        broadPhase.findPairs(table.bodies, true);
        for (int round = 1; round <= ROUNDS && suspects.size() > 0; round++) {
            stopped.clear();
            for (int i = 0; i < suspects.size(); i++) {
                Body body = suspects.get(i);
                if (body.bullet || body.wallPairs > 0) examine(body, round);
            }
            table.list(stopped, suspects);
            for (int i = 0; i < suspects.size(); i++)
                stop(suspects.get(i), round == 1 ? fallX : 0, round == 1 ? fallY : 0);
            broadPhase.findPairs(table.bodies, true);
        }
    }

    /** Takes back the step's movement, when its paths cannot be checked. Where the bodies began was within the limits. */
    public void putAllBack() {
        table.listAwake();
        for (int i = 0; i < table.awake.size(); i++) {
            Body body = table.awake.get(i);
            body.x = body.startX;
            body.y = body.startY;
            body.setAngle(body.startAngle);
            body.publish();
            broadPhase.refit(body);
        }
    }

    private void examine(Body body, int round) {
        int wallsLeft = body.wallPairs;
        for (Pair pair = body.owned; pair != null && (body.bullet || wallsLeft > 0); pair = pair.nextOwned) {
            if (pair.wall) wallsLeft--;
            if (round == ROUNDS ? pair.a.body.kind == Body.STATIC : body.bullet || pair.wall) examine(pair);
        }
        if (!body.bullet || round == ROUNDS) return;
        for (Pair pair = body.guests; pair != null; pair = pair.nextGuest) {
            Body owner = pair.b.body;
            boolean ownerLooks = round == 1 && isFast(owner) && (owner.bullet || !body.isDynamic());
            if (!ownerLooks) examine(pair);
        }
    }

    private static boolean isPressed(Body body) {
        if (body.wallContacts == 0) return false;
        for (Pair pair = body.owned; pair != null; pair = pair.nextOwned) {
            if (isPressed(pair)) return true;
        }
        return false;
    }

    /** Returns whether a body began the step so deep in a thin wall that even a slow move could take it through. */
    private static boolean isPressed(Pair pair) {
        return pair.count > 0 && isThinWall(pair) && Math.min(pair.gap1, pair.gap2) < -DEPTH * pair.b.body.inner;
    }

    private static boolean isThinWall(Pair pair) {
        return pair.a.body.kind == Body.STATIC && pair.a.piece.inner < pair.b.body.inner;
    }

    private static boolean isFast(Body body) {
        return body.awake && body.fast;
    }

    private void examine(Pair pair) {
        if (pair.sensor || pair.passing) return;
        Body a = pair.a.body;
        Body b = pair.b.body;
        float safe = a.isDynamic() ? a.inner + b.inner : SAFE_TRAVEL * b.inner;
        if (TimeOfImpact.relativeTravel(a, b) <= safe && !(b.awake && isPressed(pair))) return;
        if (!pair.a.path().overlaps(pair.b.path()) || !pair.isAllowed() || impact.staysClear(pair)) return;
        float depth = a.isDynamic() ? SAFE_TRAVEL * safe : DEPTH * b.inner;
        float slop = Math.min(Tolerances.SLOP * pair.unit(), depth);
        float start = impact.gapAt(pair, 0);
        if (pair.oneWay && start < slop && pair.count == 0) return;
        if (isThinWall(pair)) depth = Math.max(CREEP * b.inner, Math.min(depth, DEEPEST * b.inner + start));
        float time = impact.reach(pair, Math.min(start, 0) - depth, depth / 4);
        if (time == TimeOfImpact.NEVER) return;
        if (start > 2 * slop) time = Math.min(time, impact.reach(pair, slop / 2, slop / 2));
        if (pair.oneWay && pair.count == 0) {
            impact.gapAt(pair, time);
            if (!NarrowPhase.isFromAbove(pair, impact.distance.normalX, impact.distance.normalY)) return;
        }
        boolean both = a.isDynamic() && isFast(a) && isFast(b);
        if (!a.isDynamic() || isFast(b)) note(b, time, both || a.kind == Body.STATIC ? null : a);
        if (a.isDynamic() && isFast(a)) note(a, time, both ? null : b);
    }

    /** Keeps the earliest stop. Pairs come in no fixed order, so a tie must not depend on it. */
    private void note(Body body, float time, @Nullable Body carrier) {
        if (stopped.get(body.slot)) {
            if (time > body.stopTime || (time == body.stopTime && rank(carrier) >= rank(body.carrier))) return;
        }
        stopped.set(body.slot);
        body.stopTime = time;
        body.carrier = carrier;
    }

    private static int rank(@Nullable Body carrier) {
        return carrier == null ? -1 : carrier.slot;
    }

    /** Puts a body where it touched. What it touched carries it for the rest of the step, unless that stops too. */
    private void stop(Body body, float fallX, float fallY) {
        if (!body.awake) {
            table.disturb(body);
            body.startX = body.x;
            body.startY = body.y;
            body.startAngle = body.angle;
            body.fast = false;
            body.bullet = false;
            broadPhase.refit(body);
            // Gaps are not state, and this step has not measured a sleeper's.
            for (Pair pair = body.owned; pair != null; pair = pair.nextOwned) pair.gap1 = pair.gap2 = 0;
            fallX = 0;
            fallY = 0;
        }
        float time = body.stopTime;
        Pose at = impact.poseAt(body, time);
        double x = at.x;
        double y = at.y;
        double angle = at.angle;
        Body carrier = body.carrier;
        if (carrier != null && carrier.awake) {
            Pose then = impact.poseAt(carrier, time);
            double along = (x - then.x) * then.cos + (y - then.y) * then.sin;
            double across = (y - then.y) * then.cos - (x - then.x) * then.sin;
            x = carrier.x + along * carrier.cos - across * carrier.sin;
            y = carrier.y + along * carrier.sin + across * carrier.cos;
        }
        body.x = Math.max(-Checks.MAX_COORDINATE, Math.min(Checks.MAX_COORDINATE, x));
        body.y = Math.max(-Checks.MAX_COORDINATE, Math.min(Checks.MAX_COORDINATE, y));
        body.setAngle(angle);
        body.velocityX = Checks.clamp(body.velocityX - fallX * body.gravityScale * (1 - time), Checks.MAX_SPEED);
        body.velocityY = Checks.clamp(body.velocityY - fallY * body.gravityScale * (1 - time), Checks.MAX_SPEED);
        body.carrier = null;
        body.publish();
        broadPhase.sweep(body, true);
    }
}
