package dev.tickwork.physics.internal.contacts;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.Contact;
import org.jspecify.annotations.Nullable;

/** The facts of one contact. A {@link Contact} shows them from either body's side. */
public final class Manifold {
    public final ManifoldList table;

    /** The body that it is filed under: see {@code Proxy.leads}. */
    public Body a;

    public Body b;
    /** Tells a tile grid's floor, ceiling and two walls apart. Otherwise 0. */
    public int side;

    public Contact.Phase phase = Contact.Phase.BEGIN;
    public boolean solid;
    public boolean oneWay;
    /** Points from b to a. */
    public float normalX;

    public float normalY;
    public float x;
    public float y;
    public float speed;
    public int column;
    public int row;

    // Set when that body has left the world since the step.
    public boolean removedA;
    public boolean removedB;
    public boolean ignored;

    // While a step is planned: the order of b, and the next one filed under a.
    public long orderOfB;

    public @Nullable Manifold nextFound;

    public Manifold(ManifoldList table, Body nobody) {
        this.table = table;
        a = nobody;
        b = nobody;
    }

    public boolean isStale() {
        return removedA || removedB;
    }

    // A lasting contact finds its bodies already here, which saves the write barriers.
    public void setBodies(Body a, Body b) {
        if (this.a != a) this.a = a;
        if (this.b != b) this.b = b;
    }

    public void copy(Manifold from) {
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
