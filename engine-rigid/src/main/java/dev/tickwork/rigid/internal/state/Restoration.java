package dev.tickwork.rigid.internal.state;

import dev.tickwork.rigid.internal.collision.BroadPhase;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.Proxy;
import dev.tickwork.rigid.internal.model.SlotTable;

/** Brings a world's caches in line with restored state. It keeps whatever still fits, so a rollback is cheap. */
public final class Restoration {
    /** What the state lists. The world fills these in as it reads. */
    public final Bag<Body> bodies = new Bag<>();

    public final Bag<Constraint> joints = new Bag<>();
    public final ContactForm contacts = new ContactForm();

    private final Bag<Body> before = new Bag<>();

    public void apply(SlotTable table, BroadPhase broadPhase) {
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
        for (int i = 0; i < bodies.size(); i++) refresh(bodies.get(i), broadPhase);
        for (int i = 0; i < joints.size(); i++) {
            Constraint joint = joints.get(i);
            if (!holds(table, joint.a) || !holds(table, joint.b)) {
                throw new IllegalArgumentException("a joint holds a body that is not in its world");
            }
            if (!joint.a.isDynamic() && !joint.b.isDynamic())
                throw new IllegalArgumentException("a joint has no dynamic body");
            if (joint.attachment == broadPhase) throw new IllegalArgumentException("a joint is listed twice");
            joint.attachment = broadPhase;
            table.joints.add(joint);
            joint.link();
        }
        contacts.restore(table, broadPhase);
    }

    private static boolean holds(SlotTable table, Body body) {
        return table.has(body.slot) && table.at(body.slot) == body;
    }

    private static void refresh(Body body, BroadPhase broadPhase) {
        body.joints = null;
        if (body.attachment != broadPhase) {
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
