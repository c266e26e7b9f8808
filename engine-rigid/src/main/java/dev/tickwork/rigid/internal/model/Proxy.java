package dev.tickwork.rigid.internal.model;

import dev.tickwork.rigid.internal.geometry.Bounds;
import dev.tickwork.rigid.internal.geometry.Hull;
import dev.tickwork.rigid.internal.geometry.Piece;

/** One piece of one body, as it lies in the world. */
public final class Proxy extends Hull {
    public final Body body;
    public final Piece piece;
    public final int index;

    // Copies, which save a visit to the piece or the body for each pair.
    private final float ownFriction;
    private final float ownRestitution;
    public float unit;

    /** Around the piece and its margin. */
    public final Bounds tight = new Bounds();

    /** Around its path in this step, while the body is awake. */
    public final Bounds swept = new Bounds();

    /** Around both, with room to move. It depends on history, so no result may depend on it. */
    public final Bounds fat = new Bounds();

    /** The fat box for which its pairs were last found. */
    public final Bounds paired = new Bounds();

    /** The angle that it was last placed at. */
    public double angle;

    /** Its leaf in the tree, or -1. */
    public int leaf = -1;

    /** Whether it waits for its new neighbours to be found. */
    public boolean moved;

    public Proxy(Body body, int index) {
        super(body.pieces[index].count);
        this.body = body;
        this.index = index;
        piece = body.pieces[index];
        ownFriction = piece.material.friction();
        ownRestitution = piece.material.restitution();
    }

    /** Returns a number that orders the pieces of a world. */
    public long key() {
        return (long) body.attachedSlot << 32 | index;
    }

    public void follow() {
        place(piece, body.pivotX, body.pivotY, body);
        angle = body.angle;
        unit = body.unit;
        tight.surround(this, Tolerances.MARGIN * body.unit);
    }

    public Bounds path() {
        return body.awake ? swept : tight;
    }

    public boolean isSensor() {
        return body.sensor || piece.material.sensor();
    }

    public boolean isOneWay() {
        return body.oneWay || piece.material.oneWay();
    }

    public float friction() {
        return ownFriction < 0 ? body.friction : ownFriction;
    }

    public float restitution() {
        return ownRestitution < 0 ? body.restitution : ownRestitution;
    }
}
