package dev.tickwork.rigid.internal.model;

import dev.tickwork.rigid.internal.geometry.Manifold;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Two pieces that are near each other. It is state only while {@link #matters}; otherwise it is a cache entry, and the
 * result of a step is the same with or without it.
 */
public final class Pair extends Manifold {
    /** The order in which pairs are solved, stored and reported. */
    public static final Comparator<Pair> ORDER = (p, q) -> {
        int byOwner = Integer.compare(p.b.body.attachedSlot, q.b.body.attachedSlot);
        if (byOwner != 0) return byOwner;
        return p.b.index != q.b.index ? Integer.compare(p.b.index, q.b.index) : Long.compare(p.a.key(), q.a.key());
    };

    public Proxy a;

    /** The piece whose body owns the pair. It is dynamic unless the pair has a sensor. */
    public Proxy b;

    /** The first piece's {@link Proxy#key}. */
    public long key;

    /** Whether the first body is static or kinematic. */
    public boolean wall;

    public boolean sensor;
    public boolean oneWay;

    public @Nullable Pair nextOwned;
    public @Nullable Pair previousOwned;
    public @Nullable Pair nextGuest;
    public @Nullable Pair previousGuest;

    /** Whether the game is told of it. */
    public boolean touching;

    /** Whether a body is dropping through a one-way piece. */
    public boolean passing;

    /** The step in which it began to touch. */
    public long beganAt;

    // The last substep's forces, from which the next step starts.
    public float force1;
    public float force2;
    public float frictionForce;
    public float rollingTorque;

    // What the game is told.
    public float pointX;
    public float pointY;
    public float speed;
    public float impulse;

    /** Scratch: whether another contact's face hides it. */
    public boolean hidden;

    public Pair(Proxy a, Proxy b) {
        this.a = a;
        this.b = b;
    }

    /** Returns whether it comes before another pair of the same owner. */
    public boolean precedes(Pair other) {
        return b == other.b ? key < other.key : b.index < other.b.index;
    }

    public boolean matters() {
        return count > 0 || touching || passing;
    }

    public void forget() {
        count = 0;
        touching = false;
        passing = false;
    }

    /** Returns the length that its tolerances are shares of. */
    public float unit() {
        return !wall && a.unit < b.unit ? a.unit : b.unit;
    }

    /** Returns whether no joint keeps the two from colliding. */
    public boolean isAllowed() {
        return b.body.joints == null || !b.body.isJoinedTo(a.body);
    }

    /** Returns the next in whichever of a body's two lists holds this pair, going on from the owned to the guests. */
    public @Nullable Pair next(Body of) {
        if (b.body != of) return nextGuest;
        return nextOwned != null ? nextOwned : of.guests;
    }

    public static @Nullable Pair first(Body of) {
        return of.owned != null ? of.owned : of.guests;
    }

    public Body other(Body than) {
        return a.body == than ? b.body : a.body;
    }
}
