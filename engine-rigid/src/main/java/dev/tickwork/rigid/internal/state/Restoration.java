package dev.tickwork.rigid.internal.state;

import dev.tickwork.rigid.internal.collision.BroadPhase;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.Handles;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.Proxy;
import dev.tickwork.rigid.internal.model.SlotTable;

/** Brings a world's caches in line with restored state. It keeps whatever still fits, so a rollback is cheap. */
public final class Restoration {
    // What the state lists. The world fills these in as it reads.
    public final Handles bodyHandles = new Handles();
    public final Handles jointHandles = new Handles();

    // The bodies that were read, and their contacts. A rollback does not read a body that has not changed.
    public final Bag<Body> changed = new Bag<>();
    public final ContactForm contacts = new ContactForm();

    private final Bag<Body> before = new Bag<>();

    /** Returns whether the table still has the bodies and joints that the state lists, in the same slots. */
    public boolean fits(SlotTable table, BroadPhase broadPhase) {
        if (broadPhase.orphaned) return false;
        for (int i = 0; i < changed.size(); i++) {
            Body body = changed.get(i);
            if (body.attachment != broadPhase || body.slot != body.attachedSlot) return false;
        }
        return bodyHandles.isSameAs(table.bodyHandles) && jointHandles.isSameAs(table.jointHandles);
    }

    /** Fills the table anew. */
    public void relist(SlotTable table, BroadPhase broadPhase, Bag<Body> bodies, Bag<Constraint> joints) {
        broadPhase.orphaned = false;
        before.clear();
        for (int i = 0; i < table.bodies.size(); i++) before.add(table.bodies.get(i));
        for (int i = 0; i < table.joints.size(); i++) {
            if (table.joints.get(i).attachment == broadPhase) table.joints.get(i).attachment = null;
        }
        table.clear();
        for (int i = 0; i < bodies.size(); i++) {
            if (bodies.get(i).slot == Body.NO_SLOT)
                throw new IllegalArgumentException("a body in the world has no slot");
            table.add(bodies.get(i));
        }
        for (int i = 0; i < before.size(); i++) {
            Body body = before.get(i);
            boolean stays = holds(table, body) && body.slot == body.attachedSlot && !body.stale;
            if (!stays && body.attachment == broadPhase) broadPhase.detach(body);
        }
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            body.joints = null;
            if (body.attachment != broadPhase) broadPhase.attach(body);
        }
        for (int i = 0; i < joints.size(); i++) {
            Constraint joint = joints.get(i);
            if (!holds(table, joint.a) || !holds(table, joint.b)) {
                throw new IllegalArgumentException("a joint holds a body that is not in its world");
            }
            if (!joint.a.isDynamic() && !joint.b.isDynamic())
                throw new IllegalArgumentException("a joint has no dynamic body");
            if (joint.attachment == broadPhase) throw new IllegalArgumentException("a joint is listed twice");
            joint.attachment = broadPhase;
            table.add(joint);
            joint.link();
        }
    }

    /** Follows the bodies that were read, once the table fits. */
    public void refresh(SlotTable table, BroadPhase broadPhase) {
        for (int i = 0; i < changed.size(); i++) {
            Body body = changed.get(i);
            if (!holds(table, body)) continue;
            table.recount(body);
            refresh(body, broadPhase);
        }
        changed.clear();
        contacts.restore(table, broadPhase);
    }

    private static boolean holds(SlotTable table, Body body) {
        return table.has(body.slot) && table.at(body.slot) == body;
    }

    private static void refresh(Body body, BroadPhase broadPhase) {
        if (body.stale) {
            broadPhase.attach(body);
            return;
        }
        Proxy proxy = body.proxies[0];
        if (Double.compare(proxy.x, body.x) != 0
                || Double.compare(proxy.y, body.y) != 0
                || Double.compare(proxy.angle, body.angle) != 0) {
            broadPhase.refit(body);
        }
        for (Pair pair = body.owned; pair != null; pair = pair.nextOwned) pair.forget();
    }
}
