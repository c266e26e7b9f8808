package dev.tickwork.rigid.internal.collision;

import dev.tickwork.rigid.internal.geometry.Collider;
import dev.tickwork.rigid.internal.geometry.Manifold;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.Endings;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.SlotTable;
import dev.tickwork.rigid.internal.model.Tolerances;

/** Finds the contacts that a step must solve, and wakes the bodies that they reach. */
public final class NarrowPhase {
    /** The cosine beyond which a normal has turned too far for the last forces to be a good guess. */
    private static final float SAME_NORMAL = 0.9f;

    /** A one-way piece holds what lies within 60 degrees of straight above it. */
    private static final float UPWARD = 0.5f;

    /** How deep a body may be in a one-way piece, in its units, and still be lifted on to it. */
    private static final float ONE_WAY_DEPTH = 0.05f;

    /** The contacts to solve, in {@link Pair#ORDER}. */
    public final Bag<Pair> contacts = new Bag<>();

    private final SlotTable table;
    private final BroadPhase broadPhase;
    private final Endings endings;
    private final Collider collider = new Collider();
    private final Seams seams = new Seams(collider);
    private final Manifold fresh = new Manifold();

    public NarrowPhase(SlotTable table, BroadPhase broadPhase, Endings endings) {
        this.table = table;
        this.broadPhase = broadPhase;
        this.endings = endings;
    }

    /** Leaves the awake bodies listed in the table. */
    public void update(float seconds) {
        table.listAwake();
        if (table.hasSleepers()) spreadWaking();
        contacts.clear();
        for (int i = 0; i < table.awake.size(); i++) update(table.awake.get(i), seconds);
    }

    /** An island wakes by a flood along its contacts and joints, so islands need not be stored. */
    private void spreadWaking() {
        Bag<Body> awake = table.awake;
        int known = awake.size();
        for (int i = 0; i < awake.size(); i++) {
            Body body = awake.get(i);
            for (Pair pair = Pair.first(body); pair != null; pair = pair.next(body)) {
                Body other = pair.other(body);
                if (other.awake || pair.sensor || !other.isDynamic()) continue;
                if (pair.matters() || collide(pair) > 0) reach(other);
                else if (!pair.a.fat.overlaps(pair.b.fat)) broadPhase.remove(pair);
            }
            for (Constraint joint = body.joints; joint != null; joint = joint.next(body)) {
                if (!joint.other(body).awake && joint.other(body).isDynamic()) reach(joint.other(body));
            }
        }
        if (awake.size() > known) table.listAwake();
    }

    /** The body keeps its time at rest, so it sleeps again at once unless something really disturbs it. */
    private void reach(Body body) {
        table.wake(body);
        table.awake.add(body);
    }

    private void update(Body body, float seconds) {
        int first = contacts.size();
        int fixed = 0;
        for (Pair pair = body.owned; pair != null; pair = pair.nextOwned) {
            if (pair.sensor) continue;
            int count = collide(pair);
            if (count == 0) pair.passing = false;
            if (count > 0 && (!pair.oneWay || holds(pair, seconds))) {
                adopt(pair, count);
                contacts.add(pair);
                if (pair.wall) fixed++;
                continue;
            }
            if (pair.count > 0) drop(pair);
            if (!pair.a.fat.overlaps(pair.b.fat)) broadPhase.remove(pair);
        }
        body.wallContacts = fixed;
        if (fixed > 1) dropHidden(first);
    }

    /** Takes out the contacts at seams, from among those of the last body. */
    private void dropHidden(int first) {
        seams.markHidden(contacts, first);
        int end = contacts.size();
        contacts.truncate(first);
        for (int i = first; i < end; i++) {
            Pair pair = contacts.get(i);
            if (pair.hidden) {
                endings.end(pair);
                pair.count = 0;
            } else {
                contacts.add(pair);
            }
        }
    }

    private void drop(Pair pair) {
        if (pair.touching) {
            // What it leaned on has gone, and under weak gravity one step would not show that it falls.
            pair.a.body.stillSeconds = 0;
            pair.b.body.stillSeconds = 0;
        }
        endings.end(pair);
        pair.count = 0;
    }

    private int collide(Pair pair) {
        if (!pair.a.tight.overlaps(pair.b.tight) || !pair.isAllowed()) return 0;
        return collider.collide(pair.a, pair.b, Tolerances.MARGIN * pair.unit(), fresh);
    }

    private boolean holds(Pair pair, float seconds) {
        if (pair.passing || !isFromAbove(pair, fresh.normalX, fresh.normalY)) return false;
        if (pair.count > 0) return true;
        Body a = pair.a.body;
        Body b = pair.b.body;
        float closing = (a.velocityX - b.velocityX) * fresh.normalX + (a.velocityY - b.velocityY) * fresh.normalY;
        float depth = -Math.min(fresh.gap1, fresh.gap2);
        return depth < ONE_WAY_DEPTH * pair.unit() + Math.max(closing, 0) * seconds;
    }

    /** Returns whether a normal leaves each one-way piece of a pair by its body's own top. */
    static boolean isFromAbove(Pair pair, float normalX, float normalY) {
        Body a = pair.a.body;
        Body b = pair.b.body;
        return (!pair.a.isOneWay() || normalX * a.sin - normalY * a.cos > UPWARD)
                && (!pair.b.isOneWay() || normalY * b.cos - normalX * b.sin > UPWARD);
    }

    /** Takes the fresh manifold. Points keep their order along the tangent, so they inherit forces by that. */
    private void adopt(Pair pair, int count) {
        Manifold next = fresh;
        if (pair.count == 0 || pair.normalX * next.normalX + pair.normalY * next.normalY < SAME_NORMAL) {
            pair.force1 = 0;
            pair.force2 = 0;
            pair.frictionForce = 0;
            pair.rollingTorque = 0;
        } else if (count != pair.count) {
            float all = pair.force1 + pair.force2;
            pair.force1 = next.gap1 <= next.gap2 ? all : 0;
            pair.force2 = all - pair.force1;
        }
        pair.count = count;
        pair.normalX = next.normalX;
        pair.normalY = next.normalY;
        pair.x1 = next.x1;
        pair.y1 = next.y1;
        pair.x2 = next.x2;
        pair.y2 = next.y2;
        pair.gap1 = next.gap1;
        pair.gap2 = next.gap2;
    }
}
