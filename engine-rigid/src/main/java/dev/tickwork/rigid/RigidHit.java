package dev.tickwork.rigid;

import dev.tickwork.rigid.internal.collision.Queries;
import dev.tickwork.rigid.internal.model.Proxy;

/** Where a ray or a moving shape first meets a body. The world's next cast reuses it. */
public final class RigidHit {
    private final Queries found;

    RigidHit(Queries found) {
        this.found = found;
    }

    private Proxy proxy() {
        if (found.hit == null)
            throw new IllegalStateException("A later cast has reused this hit; read a hit before casting again");
        return found.hit;
    }

    public RigidBody body() {
        return RigidBody.of(proxy().body);
    }

    /** Returns the number of the body's shape, as {@link RigidBody#addShape} counts them. */
    public int shape() {
        return proxy().piece.shape;
    }

    /** Returns the share of the move that is free, from 0 to 1. */
    public float fraction() {
        return found.fraction;
    }

    /** Returns the x of the point of the body that is hit. */
    public float x() {
        return found.hitX;
    }

    /** Returns the y of the point of the body that is hit. */
    public float y() {
        return found.hitY;
    }

    /** Returns the x of the body's outward unit normal there. */
    public float normalX() {
        return found.normalX;
    }

    /** Returns the y of the body's outward unit normal there. */
    public float normalY() {
        return found.normalY;
    }
}
