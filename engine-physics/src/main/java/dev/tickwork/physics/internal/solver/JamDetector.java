package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.Contact;
import dev.tickwork.physics.PhysicsCorrection;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.contacts.Manifold;
import dev.tickwork.physics.internal.contacts.ManifoldList;

/**
 * Brings a jammed heap to rest. A wedged body keeps its velocity while what wedges it has one too, so that a crowd
 * keeps its momentum. In a heap each can wait like that for the next for ever, with a speed that takes it nowhere.
 *
 * <p>Bodies found in that state are marked as jammed, and the mark spreads to the stuck bodies that they touch. A marked
 * body loses its speed, and sleeps once it has failed to move from a standstill. It drops the mark when it moves.
 */
public final class JamDetector {
    /** A body is stuck if it gets less far in a step than this share of a fall from rest: as on a slope of 3°. */
    private static final double STUCK = 0.05;

    /** A jammed body ignores a knock worth less than this share of what gravity gives it in a step. */
    private static final double KNOCK = 0.25;

    /** A speed below this share of what gravity gives a body in a step is passing noise, and starts no jam. */
    private static final double LEAST_IDLE = 0.01;

    /** A speed is idle if a step changes less than this share of it, and makes good no more. */
    private static final double STEADY = 0.01;

    /** This many bodies with idle speed are a jam whatever goes on around them. Fewer may yet be knocked loose. */
    private static final int HEAP = 12;

    private final Space space;
    private final ActiveBodies active;
    private final Corrections corrections;
    private double seconds;
    private boolean anySuspect;

    public JamDetector(Space space, ActiveBodies active, Corrections corrections) {
        this.space = space;
        this.active = active;
        this.corrections = corrections;
    }

    public void begin(double seconds) {
        this.seconds = seconds;
        anySuspect = false;
    }

    /** Returns whether a body that falls is still as good as where the step found it. */
    boolean isInPlace(Proxy mover) {
        double dx = mover.x - mover.startX;
        double dy = mover.y - mover.startY;
        double reach = STUCK * 0.5 * seconds * seconds;
        return dx * dx + dy * dy < reach * reach * squaredPull(mover);
    }

    /** Notes that a body's turn has ended in a wedge. */
    void noteWedged(Proxy mover) {
        mover.wedged = true;
        anySuspect |= mover.stuck && mover.hasVelocity();
    }

    /** Marks and stops the jammed bodies of a plan, given its contacts. */
    public void settle(ManifoldList contacts) {
        if (!(anySuspect || active.anyJammed())) return;
        boolean applies = corrections.applies(PhysicsCorrection.JAMS);
        ProxyList listed = active.listed();
        boolean anyStill = false;
        for (int i = 0; i < listed.size; i++) {
            Proxy proxy = listed.items[i];
            anyStill |= !proxy.asleep && isStill(proxy);
            proxy.jammed &= applies && isStill(proxy);
            proxy.suspect = applies && keepsIdleSpeed(proxy);
        }
        if (!applies || !anyStill) return;
        for (int i = 0; i < contacts.currentCount; i++) clearSuspects(contacts.current[i]);
        boolean lasts = anySuspect && willLast();
        for (int i = 0; i < contacts.currentCount; i++) mark(contacts.current[i], lasts);
        for (int i = 0; i < listed.size; i++) {
            if (listed.items[i].jammed && !listed.items[i].asleep) stop(listed.items[i]);
        }
    }

    private boolean keepsIdleSpeed(Proxy proxy) {
        if (!proxy.wedged || !isStill(proxy)) return false;
        Body body = proxy.body;
        double before = squared(proxy.startVelocityX, proxy.startVelocityY);
        double least = LEAST_IDLE * seconds;
        if (before < least * least * squaredPull(proxy)) return false;
        double change = squared(proxy.velocityX - proxy.startVelocityX, proxy.velocityY - proxy.startVelocityY);
        double moved = squared(proxy.x - proxy.startX, proxy.y - proxy.startY) / (seconds * seconds);
        return Math.max(change, moved) < STEADY * STEADY * before && !wasJustMet(body);
    }

    private static boolean wasJustMet(Body body) {
        for (Contact contact = body.firstContact(); contact != null; contact = contact.next()) {
            if (contact.isSolid() && contact.began()) return true;
        }
        return false;
    }

    /** A body that has only just been met, or that touches a character or one on the move, may be about to go. */
    private void clearSuspects(Manifold manifold) {
        if (!manifold.solid) return;
        Proxy a = space.proxyOf(manifold.a);
        Proxy b = space.proxyOf(manifold.b);
        if (manifold.phase == Contact.Phase.BEGIN || isOnTheMove(b) || b.body.isWalker()) a.suspect = false;
        if (manifold.phase == Contact.Phase.BEGIN || isOnTheMove(a) || a.body.isWalker()) b.suspect = false;
    }

    /** Returns whether the suspects are a heap, or else whether nothing is in the air that could free them. */
    private boolean willLast() {
        int count = 0;
        int layers = 0;
        for (int i = 0; i < active.listed().size; i++) {
            Proxy proxy = active.listed().items[i];
            count += proxy.suspect ? 1 : 0;
            layers |= proxy.suspect ? proxy.layer : 0;
        }
        if (count == 0 || count >= HEAP) return count > 0;
        for (int i = 0; i < space.movers.size; i++) {
            Proxy proxy = space.movers.items[i];
            if ((proxy.mask & ~proxy.passThrough & layers) != 0 && isFalling(proxy)) return false;
        }
        return true;
    }

    private boolean isFalling(Proxy proxy) {
        Body body = proxy.body;
        if (!proxy.isDynamic || body.isWalker() || !isOnTheMove(proxy) || (active.has(proxy) && proxy.ground != null)) {
            return false;
        }
        return active.pullAlong(body, 1, 0) != 0 || active.pullAlong(body, 0, 1) != 0;
    }

    private void mark(Manifold manifold, boolean lasts) {
        if (!manifold.solid) return;
        Proxy a = space.proxyOf(manifold.a);
        Proxy b = space.proxyOf(manifold.b);
        // Boxes that meet squarely, as in a row of pushed crates, hand their speed on and do not jam.
        boolean slanted = manifold.normalX != 0 && manifold.normalY != 0;
        if (active.isJammed(a) || active.isJammed(b) || (lasts && slanted && (isSuspect(a) || isSuspect(b)))) {
            mark(a);
            mark(b);
        }
    }

    private void mark(Proxy proxy) {
        if (!proxy.isDynamic || !active.has(proxy) || proxy.asleep || !isStill(proxy)) return;
        proxy.jammed = true;
        corrections.note(PhysicsCorrection.JAMS);
    }

    private void stop(Proxy proxy) {
        double knock = KNOCK * seconds;
        double speed = squared(proxy.velocityX, proxy.velocityY);
        // One that was struck after its turn has yet to try its new velocity.
        boolean struck = !proxy.wedged && speed > 2 * squared(proxy.startVelocityX, proxy.startVelocityY);
        if (struck && speed > knock * knock * squaredPull(proxy)) return;
        proxy.velocityX = 0;
        proxy.velocityY = 0;
    }

    private boolean isSuspect(Proxy proxy) {
        return active.has(proxy) && proxy.suspect;
    }

    private boolean isOnTheMove(Proxy proxy) {
        return proxy.isDynamic ? !proxy.skipped && !(active.has(proxy) && proxy.stuck) : proxy.hasMoved();
    }

    // A character's speed is its controller's business.
    private static boolean isStill(Proxy proxy) {
        return (proxy.stuck || proxy.skipped) && !proxy.body.isWalker() && squaredPull(proxy) > 0;
    }

    private static double squaredPull(Proxy proxy) {
        return squared(proxy.pullX, proxy.pullY);
    }

    private static double squared(double x, double y) {
        return x * x + y * y;
    }
}
