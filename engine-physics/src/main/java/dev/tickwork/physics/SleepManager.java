package dev.tickwork.physics;

import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.contacts.Manifold;
import dev.tickwork.physics.internal.contacts.ManifoldList;
import dev.tickwork.physics.internal.geometry.NarrowPhase;
import dev.tickwork.physics.internal.solver.Corrections;
import dev.tickwork.physics.internal.solver.ShapeCaster;
import org.jspecify.annotations.Nullable;

/** Wakes the settled bodies that something has changed around. */
final class SleepManager {
    private final Space space;
    private final ShapeCaster caster;
    private final ContactCache contactCache;
    private final ActiveBodyList active;
    private final Corrections corrections;

    /** The bodies that were woken in this plan because a neighbour was awake. */
    final ProxyList stirred = new ProxyList();

    SleepManager(
            Space space,
            ShapeCaster caster,
            ContactCache contactCache,
            ActiveBodyList active,
            Corrections corrections) {
        this.space = space;
        this.caster = caster;
        this.contactCache = contactCache;
        this.active = active;
        this.corrections = corrections;
    }

    void wakeAround(ProxyList changedStatics) {
        stirred.size = 0;
        if (!active.anyAsleep()) return;
        stirred.reserve(space.movers.items.length);
        for (int i = 0; i < changedStatics.size; i++) wakeInside(changedStatics.items[i]);
        for (int i = 0; i < space.kinematics.size; i++) wakeInside(space.kinematics.items[i]);
        // Once each way, which reaches all of a stack that was built from the top or the bottom.
        ManifoldList last = contactCache.last;
        boolean woke = false;
        for (int i = 0; i < last.currentCount; i++) woke |= wakeAcross(last.current[i]);
        for (int i = last.currentCount - 1; woke && i >= 0; i--) wakeAcross(last.current[i]);
    }

    /**
     * Looks, after the turns, for a sleeper that the waking did not reach and whose support has moved off. If there is
     * one, it wakes all that touches it, gives each of {@link #stirred} that is yet to move a new turn, and returns true.
     */
    boolean wakeLeftBehind() {
        int first = stirred.size;
        for (int i = 0; i < first; i++) wakeLeaningOn(stirred.items[i]);
        if (stirred.size == first) return false;
        for (int i = first; i < stirred.size; i++) {
            for (Contact contact = contactsOf(stirred.items[i]); contact != null; contact = contact.next()) {
                if (contact.isSolid()) stir(ProxySync.proxyOf(contact.other()));
            }
        }
        for (int i = 0; i < stirred.size; i++) {
            Proxy proxy = stirred.items[i];
            if (proxy.hasMoved() || proxy.hasVelocity()) continue;
            proxy.started = false;
            proxy.skipped = false;
            proxy.stuck = false;
            proxy.wedged = false;
            proxy.ground = null;
            proxy.release();
        }
        return true;
    }

    private void wakeLeaningOn(Proxy support) {
        if (!support.hasMoved() || (support.jammed && support.stuck)) return;
        double dx = support.x - support.startX;
        double dy = support.y - support.startY;
        for (Contact contact = contactsOf(support); contact != null; contact = contact.next()) {
            Proxy other = ProxySync.proxyOf(contact.other());
            if (!contact.isSolid() || !other.isDynamic || !other.asleep) continue;
            boolean parted = dx * contact.normalX() + dy * contact.normalY() > NarrowPhase.BAND;
            if (!parted || active.pullAlong(other.body, contact.normalX(), contact.normalY()) <= 0) continue;
            PhysicsCorrection mend =
                    other.body.jammed || support.jammed ? PhysicsCorrection.JAMS : PhysicsCorrection.STACKS;
            if (!corrections.applies(mend)) continue;
            corrections.note(mend);
            stir(other);
        }
    }

    private @Nullable Contact contactsOf(Proxy proxy) {
        return Contact.skipStale(contactCache.chainOf(proxy, false));
    }

    private void wakeInside(Proxy solid) {
        if ((solid.mask & ~solid.passThrough & space.dynamicLayers) == 0) return;
        int count = Space.search(space.dynamicIndex, solid.x, solid.y, solid.width, solid.height, 0, 0);
        for (int i = 0; i < count; i++) {
            Proxy sleeper = space.get(space.dynamicIndex.found[i]);
            if (!sleeper.asleep || !caster.blocks(sleeper, solid)) continue;
            caster.narrowPhase.setShape(sleeper.x, sleeper.y, sleeper.width, sleeper.height, sleeper.circle);
            caster.begin(0, 0);
            caster.test(solid, solid.x, solid.y);
            if (caster.overlapCount > 0) active.wake(sleeper);
        }
    }

    private boolean wakeAcross(Manifold manifold) {
        if (!manifold.solid || manifold.isStale()) return false;
        Proxy a = ProxySync.proxyOf(manifold.a);
        Proxy b = ProxySync.proxyOf(manifold.b);
        if (a.asleep == (b.isStatic ? manifold.b.settled : b.asleep)) return false;
        // A jammed body that was only stirred passes nothing on, or one rolling ball would keep a whole heap awake.
        Body awake = a.asleep ? manifold.b : manifold.a;
        if (awake.jammed && awake.settled) return false;
        boolean woke = a.asleep || b.isDynamic;
        stir(a);
        stir(b);
        return woke;
    }

    private void stir(Proxy proxy) {
        if (!proxy.isDynamic || !proxy.asleep) return;
        active.wake(proxy);
        stirred.add(proxy);
    }
}
