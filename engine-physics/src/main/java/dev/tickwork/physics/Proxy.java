package dev.tickwork.physics;

import org.jspecify.annotations.Nullable;

/**
 * A body's working copy inside a world. A step is planned on proxies, which is how detection leaves bodies untouched.
 * Nothing here outlives a step unless it can be worked out again from the body.
 */
final class Proxy {
    /** Names it in the broad phase. Ids are reused, so no result may depend on them. */
    final int id;

    Body body;
    boolean live;
    /** Rises in the order that bodies were added, and breaks every tie. */
    long order;
    /** The last plan whose {@link Roster} listed it. */
    long plan;
    /** Its index in {@link Space#movers}, if it is one. */
    int turn;

    boolean isStatic;
    boolean isDynamic;
    boolean circle;
    boolean oneWay;
    int layer;
    int mask;
    int passThrough;
    double width;
    double height;
    double x;
    double y;

    @Nullable
    TileGrid tiles;

    // The step being planned. Between steps, the start is where it is.
    double startX;
    double startY;
    double endX;
    double endY;
    double velocityX;
    double velocityY;
    /** The acceleration with nothing in the way. */
    double pullX;

    double pullY;
    /** What is left of the pull along the surface it is sliding on. */
    double accelerationX;

    double accelerationY;
    /** A velocity that moves it for now, and that it does not keep. */
    double driftX;

    double driftY;
    /** The drift that takes back the part of its own move that a push has already made. */
    double creditX;

    double creditY;
    boolean asleep;
    boolean started;
    boolean skipped;
    boolean carried;
    boolean crushed;
    /** Its turn met something, and took it next to nowhere. */
    boolean stuck;
    /** Its turn ended between surfaces that left it no way on. */
    boolean wedged;

    // See Jams.
    boolean suspect;
    boolean jammed;

    @Nullable
    Proxy ground;

    @Nullable
    Proxy kickedBy;

    /** Its contacts in this plan that are filed under it, in order. */
    @Nullable
    Touch found;

    int firstWaypoint;
    int lastWaypoint;

    // Its contacts as the game reads them, valid while linkStamp is current.
    long linkStamp;

    @Nullable
    Contact firstContact;

    @Nullable
    Contact firstEnded;

    Proxy(int id, Body body) {
        this.id = id;
        this.body = body;
    }

    void copyBody() {
        isStatic = body.kind == Body.Kind.STATIC;
        isDynamic = body.kind == Body.Kind.DYNAMIC;
        circle = body.circle;
        oneWay = body.oneWay;
        layer = body.layer;
        mask = body.mask;
        passThrough = body.passThrough;
        width = body.width;
        height = body.height;
        x = body.x;
        y = body.y;
        startX = x;
        startY = y;
        tiles = body.tiles;
    }

    boolean meets(Proxy other) {
        return (mask & other.layer) != 0 && (other.mask & layer) != 0 && other != this;
    }

    boolean passes(Proxy other) {
        return ((passThrough & other.layer) | (other.passThrough & layer)) != 0;
    }

    /** Returns whether a contact with {@code other} is filed under this one: the more mobile, or else the later. */
    boolean leads(Proxy other) {
        if (isDynamic != other.isDynamic) return isDynamic;
        return isStatic == other.isStatic ? order > other.order : other.isStatic;
    }

    boolean hasVelocity() {
        return velocityX != 0 || velocityY != 0;
    }

    boolean hasMoved() {
        return x != startX || y != startY;
    }

    /** Returns the mean velocity over the next {@code seconds}, along a direction. */
    double paceAlong(double x, double y, double seconds) {
        return paceX(seconds) * x + paceY(seconds) * y;
    }

    double paceX(double seconds) {
        return velocityX + driftX + accelerationX * seconds * 0.5;
    }

    double paceY(double seconds) {
        return velocityY + driftY + accelerationY * seconds * 0.5;
    }

    /** Forgets the surface that it was sliding along. */
    void release() {
        accelerationX = pullX;
        accelerationY = pullY;
        driftX = creditX;
        driftY = creditY;
    }
}
