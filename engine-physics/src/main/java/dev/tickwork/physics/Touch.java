package dev.tickwork.physics;

import org.jspecify.annotations.Nullable;

/** The facts of one contact. A {@link Contact} shows them from either body's side. */
final class Touch {
    final Touches table;

    /** The body that it is filed under: see {@link Proxy#leads}. */
    Body a;

    Body b;
    /** Tells a tile grid's floor, ceiling and two walls apart. Otherwise 0. */
    int side;

    Contact.Phase phase = Contact.Phase.BEGIN;
    boolean solid;
    boolean oneWay;
    /** Points from b to a. */
    float normalX;

    float normalY;
    float x;
    float y;
    float speed;
    int column;
    int row;

    // Set when that body has left the world since the step.
    boolean removedA;
    boolean removedB;
    boolean ignored;

    // While a step is planned: the order of b, and the next one filed under a.
    long orderOfB;

    @Nullable
    Touch nextFound;

    Touch(Touches table, Body nobody) {
        this.table = table;
        a = nobody;
        b = nobody;
    }

    boolean isStale() {
        return removedA || removedB;
    }

    // A lasting contact finds its bodies already here, which saves the write barriers.
    void setBodies(Body a, Body b) {
        if (this.a != a) this.a = a;
        if (this.b != b) this.b = b;
    }

    void copy(Touch from) {
        setBodies(from.a, from.b);
        side = from.side;
        solid = from.solid;
        oneWay = from.oneWay;
        normalX = from.normalX;
        normalY = from.normalY;
        x = from.x;
        y = from.y;
        column = from.column;
        row = from.row;
        speed = 0;
    }
}
