package dev.tickwork.rigid;

import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.Proxy;
import dev.tickwork.rigid.internal.model.Tolerances;
import org.jspecify.annotations.Nullable;

/**
 * Two shapes that touched or overlapped in the last step. A shape of several convex pieces can have a contact for each.
 * The next step reuses these objects, so keep none of them.
 */
public final class RigidContact {
    /** How far a contact has come. */
    public enum Phase {
        BEGIN,
        STAY,
        /** The shapes have parted. Its point, normal, speed and impulse are 0. */
        END
    }

    @Nullable
    RigidContact next;

    private RigidBody body;
    private RigidBody other;
    private int bodyRemovals;
    private int otherRemovals;
    private int shape;
    private int otherShape;
    private Phase phase = Phase.END;
    private boolean solid;
    private boolean hit;
    private float x;
    private float y;
    private float normalX;
    private float normalY;
    private float speed;
    private float impulse;

    RigidContact(RigidBody any) {
        body = any;
        other = any;
    }

    /** Shows a pair from its second body's side, or from its first's if it is flipped. */
    void show(Pair pair, boolean flipped, long step) {
        Proxy own = flipped ? pair.a : pair.b;
        Proxy theirs = flipped ? pair.b : pair.a;
        show(own.body, own.piece.shape, theirs.body, theirs.piece.shape, pair.sensor);
        phase = pair.beganAt == step ? Phase.BEGIN : Phase.STAY;
        x = pair.pointX;
        y = pair.pointY;
        // Adding zero turns -0 into 0, which users compare and print.
        normalX = (flipped ? -pair.normalX : pair.normalX) + 0f;
        normalY = (flipped ? -pair.normalY : pair.normalY) + 0f;
        speed = pair.speed;
        impulse = pair.impulse;
        hit = impulse > 0 && speed > Tolerances.HIT_SPEED * pair.unit();
    }

    /** Shows an ended contact. */
    void show(Body own, int ownShape, Body theirs, int theirShape, boolean sensor) {
        body = RigidBody.of(own);
        other = RigidBody.of(theirs);
        bodyRemovals = body.removals;
        otherRemovals = other.removals;
        shape = ownShape;
        otherShape = theirShape;
        solid = !sensor;
        phase = Phase.END;
        hit = false;
        x = y = normalX = normalY = speed = impulse = 0;
        next = null;
    }

    /** Returns the next contact in the list, or null. It skips those of a body that has been removed meanwhile. */
    public @Nullable RigidContact next() {
        RigidContact found = next;
        while (found != null && found.isStale()) found = found.next;
        return found;
    }

    private boolean isStale() {
        return phase != Phase.END && (body.removals != bodyRemovals || other.removals != otherRemovals);
    }

    public RigidBody body() {
        return body;
    }

    /** Returns the other body. In an ended contact, it may have left the world. */
    public RigidBody other() {
        return other;
    }

    public @Nullable Object otherOwner() {
        return other.owner();
    }

    /** Returns the number of the shape of {@link #body}, as {@link RigidBody#addShape} counts them. */
    public int shape() {
        return shape;
    }

    public int otherShape() {
        return otherShape;
    }

    public Phase phase() {
        return phase;
    }

    public boolean began() {
        return phase == Phase.BEGIN;
    }

    /** Returns false if either shape is a sensor. */
    public boolean isSolid() {
        return solid;
    }

    /** Returns whether the bodies struck each other, at more than the smaller one's size a second, and did not just press. */
    public boolean isHit() {
        return hit;
    }

    /** Returns the x at which they touch. */
    public float x() {
        return x;
    }

    /** Returns the y at which they touch. */
    public float y() {
        return y;
    }

    /** Returns the x of the unit normal, which points at {@link #body}. */
    public float normalX() {
        return normalX;
    }

    /** Returns the y of the unit normal, which points at {@link #body}. */
    public float normalY() {
        return normalY;
    }

    /** Returns how fast they were closing before the step. It is 0 for a sensor. */
    public float speed() {
        return speed;
    }

    /** Returns the impulse that pushed them apart in the step. For a body at rest, it is its load times the step. */
    public float impulse() {
        return impulse;
    }

    @Override
    public String toString() {
        return phase + " of " + body + " with " + other;
    }
}
