package dev.tickwork.rigid.internal;

import dev.tickwork.rigid.internal.collision.BroadPhase;
import dev.tickwork.rigid.internal.collision.Continuous;
import dev.tickwork.rigid.internal.collision.NarrowPhase;
import dev.tickwork.rigid.internal.collision.Queries;
import dev.tickwork.rigid.internal.collision.Sensors;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.Endings;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.SlotTable;
import dev.tickwork.rigid.internal.solver.Islands;
import dev.tickwork.rigid.internal.solver.Solver;
import dev.tickwork.rigid.internal.solver.Substeps;
import java.util.Arrays;

/** A world's parts, and the order in which a step uses them. */
public final class Space {
    public final SlotTable table = new SlotTable();
    public final BroadPhase broadPhase = new BroadPhase();
    public final Endings endings = new Endings();
    public final Queries queries = new Queries(broadPhase);

    /** The joints that broke in the last step. */
    public final Bag<Constraint> broken = new Bag<>();

    public float gravityX;
    public float gravityY;
    public int substeps = Substeps.AUTOMATIC;
    public boolean sleeping = true;

    private final NarrowPhase narrowPhase = new NarrowPhase(table, broadPhase, endings);
    private final Solver solver = new Solver();
    private final Continuous continuous = new Continuous(table, broadPhase);
    private final Sensors sensors = new Sensors(table, broadPhase, endings);
    private final Islands islands = new Islands();
    private final Bag<Pair> pairs = new Bag<>();

    /** Grows every buffer. The spare objects that it makes point at {@code any} until they are used. */
    public void reserve(int bodies, int pairCount, Body any) {
        table.reserve(bodies);
        broadPhase.reserve(bodies, 2 * pairCount, any.proxies[0]); // Fast bodies have many near misses.
        endings.reserve(pairCount, any);
        queries.reserve(bodies);
        broken.reserve(bodies);
        narrowPhase.contacts.reserve(pairCount);
        solver.reserve(bodies, pairCount);
        continuous.reserve(bodies);
        sensors.reserve(bodies);
        islands.reserve(bodies);
        pairs.reserve(pairCount);
    }

    public void refuseOrphans() {
        if (broadPhase.orphaned) {
            throw new IllegalStateException("A pool has reset a body or joint that is still in the world;"
                    + " remove the body before releasing its owner, and likewise a joint");
        }
    }

    public void step(float seconds) {
        refuseOrphans();
        broadPhase.findPairs(table.bodies, false);
        table.nextStep();
        endings.dropReported();
        broken.clear();
        narrowPhase.update(seconds);
        float gravity = Body.length(gravityX, gravityY);
        int parts =
                substeps != Substeps.AUTOMATIC ? substeps : Substeps.suiting(gravity, broadPhase.usualUnit(), seconds);
        solver.step(table, narrowPhase.contacts, endings, gravityX, gravityY, seconds, parts);
        try {
            continuous.update(gravityX * seconds, gravityY * seconds);
            sensors.update();
            islands.update(table, narrowPhase.contacts, solver.joints(), seconds, gravity, sleeping);
        } catch (IllegalStateException tooManyPairs) {
            continuous.putAllBack();
            throw tooManyPairs;
        } finally {
            breakJoints();
            endings.reported = endings.size();
        }
    }

    private void breakJoints() {
        for (int i = 0; i < solver.joints().size(); i++) {
            Constraint joint = solver.joints().get(i);
            if (joint.force <= joint.breakForce && joint.torque <= joint.breakTorque) continue;
            joint.broken = true;
            broken.add(joint);
            remove(joint);
        }
    }

    public void add(Body body) {
        refuseOrphans();
        int slot = table.freeSlot();
        if (slot >= Checks.MAX_BODIES)
            throw new IllegalStateException("A world holds at most " + Checks.MAX_BODIES + " bodies");
        body.slot = slot;
        body.awake = true;
        body.stillSeconds = 0;
        body.joints = null;
        body.revision++;
        table.add(body);
        broadPhase.attach(body);
    }

    /** Removes a body that has no joints left. */
    public void remove(Body body) {
        endContacts(body);
        broadPhase.detach(body);
        table.remove(body);
        body.slot = Body.NO_SLOT;
        body.awake = true;
        body.stillSeconds = 0;
    }

    /** Remakes a body's pairs, after a change to its shapes or to what it meets. */
    public void renew(Body body) {
        endContacts(body);
        broadPhase.attach(body);
        table.disturb(body);
    }

    private void endContacts(Body body) {
        Bag<Pair> own = pairsOf(body);
        for (int i = 0; i < own.size(); i++) {
            Pair pair = own.get(i);
            endings.end(pair);
            if (!pair.sensor && pair.other(body).isDynamic()) table.disturb(pair.other(body));
        }
    }

    /** Returns a body's pairs that are state, in order, in a list that the next call reuses. */
    public Bag<Pair> pairsOf(Body body) {
        pairs.clear();
        for (Pair pair = Pair.first(body); pair != null; pair = pair.next(body)) {
            if (pair.matters()) pairs.add(pair);
        }
        pairs.sort(Pair.ORDER);
        return pairs;
    }

    /** Lets a body fall through the one-way pieces that hold it, and returns whether there were any. */
    public boolean dropThrough(Body body) {
        boolean any = false;
        for (Pair pair = Pair.first(body); pair != null; pair = pair.next(body)) {
            if (pair.count == 0 || !(pair.a.body == body ? pair.b : pair.a).isOneWay()) continue;
            pair.passing = true;
            pair.b.body.revision++;
            any = true;
        }
        if (any) table.disturb(body);
        return any;
    }

    public void add(Constraint joint) {
        refuseOrphans();
        table.add(joint);
        joint.attachment = broadPhase;
        joint.link();
        disturb(joint);
    }

    public void remove(Constraint joint) {
        table.remove(joint);
        joint.attachment = null;
        joint.unlink();
        Arrays.fill(joint.forces, 0);
        disturb(joint);
    }

    public void disturb(Constraint joint) {
        joint.revision++;
        if (joint.a.isDynamic()) table.disturb(joint.a);
        if (joint.b.isDynamic()) table.disturb(joint.b);
    }
}
