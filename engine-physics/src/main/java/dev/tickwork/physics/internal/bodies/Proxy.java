package dev.tickwork.physics.internal.bodies;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.Contact;
import dev.tickwork.physics.internal.contacts.Manifold;
import dev.tickwork.physics.internal.geometry.TileCells;
import org.jspecify.annotations.Nullable;

/**
 * A body's working copy inside a world. A step is planned on proxies, which is how detection leaves bodies untouched.
 * Nothing here outlives a step unless it can be worked out again from the body.
 */
public final class Proxy {
    /** Names it in the broad phase. Ids are reused, so no result may depend on them. */
    public final int id;

    public Body body;
    public boolean live;
    /** Rises in the order that bodies were added, and breaks every tie. */
    public long order;
    /** The last plan whose {@code ActiveBodyList} listed it. */
    public long plan;
    /** Its index in {@link Space#movers}, if it is one. */
    public int turn;

    public boolean isStatic;
    public boolean isDynamic;
    public boolean circle;
    public boolean oneWay;
    public int layer;
    public int mask;
    public int passThrough;
    public double width;
    public double height;
    public double x;
    public double y;

    public @Nullable TileCells tiles;

    // The step being planned. Between steps, startX and startY are where it is.
    public double startX;
    public double startY;
    public double startVelocityX;
    public double startVelocityY;
    public double endX;
    public double endY;
    public double velocityX;
    public double velocityY;
    /** The acceleration with nothing in the way. */
    public double pullX;

    public double pullY;
    /** What is left of the pull along the surface it is sliding on. */
    public double accelerationX;

    public double accelerationY;
    /** A velocity that moves it for now, and that it does not keep. */
    public double driftX;

    public double driftY;
    /** The drift that takes back the part of its own move that a push has already made. */
    public double creditX;

    public double creditY;
    public boolean asleep;
    public boolean started;
    public boolean skipped;
    public boolean carried;
    public boolean crushed;
    /** Its turn met something, and took it next to nowhere. */
    public boolean stuck;
    /** Its turn ended between surfaces that left it no way on. */
    public boolean wedged;

    // See JamDetector.
    public boolean suspect;
    public boolean jammed;

    public @Nullable Proxy ground;

    public @Nullable Proxy kickedBy;

    /** Its contacts in this plan that are filed under it, in order. */
    public @Nullable Manifold found;

    public int firstWaypoint;
    int lastWaypoint;

    // Its contacts as the game reads them, valid while linkStamp is current.
    public long linkStamp;

    public @Nullable Contact firstContact;

    public @Nullable Contact firstEnded;

    public Proxy(int id, Body body) {
        this.id = id;
        this.body = body;
    }

    void copyBody(double x, double y, @Nullable TileCells tiles) {
        isStatic = body.kind() == Body.Kind.STATIC;
        isDynamic = body.kind() == Body.Kind.DYNAMIC;
        circle = body.isCircle();
        oneWay = body.isOneWay();
        layer = body.layer();
        mask = body.mask();
        passThrough = body.passThrough();
        width = body.width();
        height = body.height();
        this.x = x;
        this.y = y;
        startX = x;
        startY = y;
        this.tiles = tiles;
    }

    public boolean meets(Proxy other) {
        return (mask & other.layer) != 0 && (other.mask & layer) != 0 && other != this;
    }

    public boolean passes(Proxy other) {
        return ((passThrough & other.layer) | (other.passThrough & layer)) != 0;
    }

    /** Returns whether a contact with {@code other} is filed under this one: the more mobile, or else the later. */
    public boolean leads(Proxy other) {
        if (isDynamic != other.isDynamic) return isDynamic;
        return isStatic == other.isStatic ? order > other.order : other.isStatic;
    }

    public boolean hasVelocity() {
        return velocityX != 0 || velocityY != 0;
    }

    public boolean hasMoved() {
        return x != startX || y != startY;
    }

    /** Returns the mean velocity over the next {@code seconds}, along a direction. */
    public double paceAlong(double x, double y, double seconds) {
        return paceX(seconds) * x + paceY(seconds) * y;
    }

    public double paceX(double seconds) {
        return velocityX + driftX + accelerationX * seconds * 0.5;
    }

    public double paceY(double seconds) {
        return velocityY + driftY + accelerationY * seconds * 0.5;
    }

    /** Forgets the surface that it was sliding along. */
    public void release() {
        accelerationX = pullX;
        accelerationY = pullY;
        driftX = creditX;
        driftY = creditY;
    }
}
