package dev.tickwork.rigid.internal.state;

import dev.tickwork.rigid.internal.collision.BroadPhase;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.Proxy;
import dev.tickwork.rigid.internal.model.Roster;

/** Brings a world's caches in line with restored state. It keeps whatever still fits, so a rollback is cheap. */
public final class Restoration {
    /** What the state lists. The world fills these in as it reads. */
    public final Bag<Body> bodies = new Bag<>();

    public final Bag<Constraint> joints = new Bag<>();
    public final ContactForm contacts = new ContactForm();

    private final Bag<Body> before = new Bag<>();

    public void apply(Roster roster, BroadPhase broadPhase) {
        broadPhase.orphaned = false;
        before.clear();
        for (int i = 0; i < roster.bodies.size(); i++) before.add(roster.bodies.get(i));
        roster.clear();
        for (int i = 0; i < bodies.size(); i++) {
            if (bodies.get(i).slot == Body.NO_SLOT)
                throw new IllegalArgumentException("a body in the world has no slot");
            roster.add(bodies.get(i));
        }
        for (int i = 0; i < before.size(); i++) {
            Body body = before.get(i);
            boolean stays = holds(roster, body) && body.slot == body.attachedSlot && !body.stale;
            if (!stays && body.attachment == broadPhase) broadPhase.detach(body);
        }
        for (int i = 0; i < bodies.size(); i++) refresh(bodies.get(i), broadPhase);
        for (int i = 0; i < joints.size(); i++) {
            Constraint joint = joints.get(i);
            if (!holds(roster, joint.a) || !holds(roster, joint.b)) {
                throw new IllegalArgumentException("a joint holds a body that is not in its world");
            }
            for (Constraint other = joint.b.joints; other != null; other = other.next(joint.b)) {
                if (other == joint) throw new IllegalArgumentException("a joint is listed twice");
            }
            roster.joints.add(joint);
            joint.link();
        }
        contacts.restore(roster, broadPhase);
    }

    private static boolean holds(Roster roster, Body body) {
        return roster.has(body.slot) && roster.at(body.slot) == body;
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
