package dev.tickwork.physics;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.contacts.Manifold;
import dev.tickwork.physics.internal.contacts.ManifoldList;

/**
 * The stored form of a step's contacts. It never names a removed body: a pool may hand that object out again, and a
 * world made from bytes would then hold a different one.
 */
final class ContactCodec {
    // The stored flags: the side in bits 0 and 1, then these.
    private static final int SIDE = 3;
    private static final int SOLID = 4;
    private static final int ONE_WAY = 8;
    private static final int BEGAN = 16;
    private static final int ENDED = 32;

    private ContactCodec() {}

    static void write(ManifoldList table, Body nobody, StateWriter out) {
        int count = 0;
        for (int i = 0; i < table.endedCount; i++) count += matters(table.ended[i]) ? 1 : 0;
        for (int i = 0; i < table.currentCount; i++) count += matters(table.current[i]) ? 1 : 0;
        out.writeInt("contactCount", count);
        for (int i = 0; i < table.endedCount; i++) write(table.ended[i], nobody, out);
        for (int i = 0; i < table.currentCount; i++) write(table.current[i], nobody, out);
    }

    static void read(ManifoldList table, Body nobody, StateReader in) {
        for (int count = in.readCount(); count > 0; count--) {
            Manifold manifold = table.take();
            Body a = in.readNullable(Body.class);
            Body b = in.readNullable(Body.class);
            int flags = in.readInt();
            boolean ended = (flags & ENDED) != 0;
            if (flags < 0 || flags >= (ENDED | BEGAN) || (a == null && (ended || b == null))) {
                throw new IllegalArgumentException("a contact is malformed");
            }
            manifold.a = a == null ? nobody : a;
            manifold.b = b == null ? nobody : b;
            manifold.removedA = a == null;
            manifold.removedB = b == null && !ended;
            manifold.side = flags & SIDE;
            manifold.solid = (flags & SOLID) != 0;
            manifold.oneWay = (flags & ONE_WAY) != 0;
            manifold.normalX = Require.within("a contact's normal x", in.readFloat(), -1, 1);
            manifold.normalY = Require.within("a contact's normal y", in.readFloat(), -1, 1);
            manifold.x = Require.within("a contact's x", in.readFloat(), -Float.MAX_VALUE, Float.MAX_VALUE);
            manifold.y = Require.within("a contact's y", in.readFloat(), -Float.MAX_VALUE, Float.MAX_VALUE);
            manifold.speed = Require.within("a contact's speed", in.readFloat(), 0, Float.MAX_VALUE);
            manifold.column = in.readInt();
            manifold.row = in.readInt();
            table.list(
                    manifold,
                    ended ? Contact.Phase.END : (flags & BEGAN) != 0 ? Contact.Phase.BEGIN : Contact.Phase.STAY);
        }
    }

    /** Checks, once the bodies have their fields back, that contacts name the world's own and are in order. */
    static void verify(ManifoldList table, World world, Body nobody) {
        for (int i = 0; i < table.endedCount; i++) verifyBodies(table.ended[i], world, nobody);
        Manifold before = null;
        for (int i = 0; i < table.currentCount; i++) {
            Manifold manifold = table.current[i];
            verifyBodies(manifold, world, nobody);
            if (manifold.isStale()) continue;
            if (!ProxySync.proxyOf(manifold.a).leads(ProxySync.proxyOf(manifold.b))
                    || (before != null && !isBefore(before, manifold))) {
                throw new IllegalArgumentException("contacts are out of order");
            }
            before = manifold;
        }
    }

    private static boolean isBefore(Manifold one, Manifold other) {
        if (one.a != other.a) return ProxySync.proxyOf(one.a).order < ProxySync.proxyOf(other.a).order;
        return one.b != other.b
                ? ProxySync.proxyOf(one.b).order < ProxySync.proxyOf(other.b).order
                : one.side < other.side;
    }

    private static void verifyBodies(Manifold manifold, World world, Body nobody) {
        verifyBody(manifold.a, world, nobody);
        verifyBody(manifold.b, world, nobody);
        if (manifold.column == -1 && manifold.row == -1) return;
        TileGrid tiles = manifold.b.tiles != null ? manifold.b.tiles : manifold.a.tiles;
        if (tiles == null ? manifold.b != nobody : !tiles.contains(manifold.column, manifold.row)) {
            throw new IllegalArgumentException("a contact names a cell that is not there");
        }
    }

    private static void verifyBody(Body body, World world, Body nobody) {
        if (body != nobody && (body.world != world || !ProxySync.proxyOf(body).live)) {
            throw new IllegalArgumentException("a contact names " + body + ", which is not in the world");
        }
    }

    private static boolean matters(Manifold manifold) {
        return manifold.phase == Contact.Phase.END ? !manifold.isStale() : !(manifold.removedA && manifold.removedB);
    }

    private static void write(Manifold manifold, Body nobody, StateWriter out) {
        if (!matters(manifold)) return;
        out.writeObject("contactBody", manifold.removedA ? null : manifold.a);
        out.writeObject("contactOther", manifold.removedB || manifold.b == nobody ? null : manifold.b);
        int phase = manifold.phase == Contact.Phase.END ? ENDED : manifold.phase == Contact.Phase.BEGIN ? BEGAN : 0;
        out.writeInt(
                "contactFlags", manifold.side | (manifold.solid ? SOLID : 0) | (manifold.oneWay ? ONE_WAY : 0) | phase);
        out.writeFloat("contactNormalX", manifold.normalX);
        out.writeFloat("contactNormalY", manifold.normalY);
        out.writeFloat("contactX", manifold.x);
        out.writeFloat("contactY", manifold.y);
        out.writeFloat("contactSpeed", manifold.speed);
        out.writeInt("contactColumn", manifold.column);
        out.writeInt("contactRow", manifold.row);
    }
}
