package dev.tickwork.physics;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;

/**
 * The stored form of a step's contacts. It never names a removed body: a pool may hand that object out again, and a
 * world made from bytes would then hold a different one.
 */
final class LedgerForm {
    // The stored flags: the side in bits 0 and 1, then these.
    private static final int SIDE = 3;
    private static final int SOLID = 4;
    private static final int ONE_WAY = 8;
    private static final int BEGAN = 16;
    private static final int ENDED = 32;

    private LedgerForm() {}

    static void write(Touches table, Body nobody, StateWriter out) {
        int count = 0;
        for (int i = 0; i < table.endedCount; i++) count += matters(table.ended[i]) ? 1 : 0;
        for (int i = 0; i < table.currentCount; i++) count += matters(table.current[i]) ? 1 : 0;
        out.writeInt("contactCount", count);
        for (int i = 0; i < table.endedCount; i++) write(table.ended[i], nobody, out);
        for (int i = 0; i < table.currentCount; i++) write(table.current[i], nobody, out);
    }

    static void read(Touches table, Body nobody, StateReader in) {
        for (int count = in.readCount(); count > 0; count--) {
            Touch touch = table.take();
            Body a = in.readNullable(Body.class);
            Body b = in.readNullable(Body.class);
            int flags = in.readInt();
            boolean ended = (flags & ENDED) != 0;
            if (flags < 0 || flags >= (ENDED | BEGAN) || (a == null && (ended || b == null))) {
                throw new IllegalArgumentException("a contact is malformed");
            }
            touch.a = a == null ? nobody : a;
            touch.b = b == null ? nobody : b;
            touch.removedA = a == null;
            touch.removedB = b == null && !ended;
            touch.side = flags & SIDE;
            touch.solid = (flags & SOLID) != 0;
            touch.oneWay = (flags & ONE_WAY) != 0;
            touch.normalX = Require.within("a contact's normal x", in.readFloat(), -1, 1);
            touch.normalY = Require.within("a contact's normal y", in.readFloat(), -1, 1);
            touch.x = Require.within("a contact's x", in.readFloat(), -Float.MAX_VALUE, Float.MAX_VALUE);
            touch.y = Require.within("a contact's y", in.readFloat(), -Float.MAX_VALUE, Float.MAX_VALUE);
            touch.speed = Require.within("a contact's speed", in.readFloat(), 0, Float.MAX_VALUE);
            touch.column = in.readInt();
            touch.row = in.readInt();
            table.list(
                    touch, ended ? Contact.Phase.END : (flags & BEGAN) != 0 ? Contact.Phase.BEGIN : Contact.Phase.STAY);
        }
    }

    /** Checks, once the bodies have their fields back, that contacts name the world's own and are in order. */
    static void verify(Touches table, World world, Body nobody) {
        for (int i = 0; i < table.endedCount; i++) verifyBodies(table.ended[i], world, nobody);
        Touch before = null;
        for (int i = 0; i < table.currentCount; i++) {
            Touch touch = table.current[i];
            verifyBodies(touch, world, nobody);
            if (touch.isStale()) continue;
            if (!Space.of(touch.a).leads(Space.of(touch.b)) || (before != null && !isBefore(before, touch))) {
                throw new IllegalArgumentException("contacts are out of order");
            }
            before = touch;
        }
    }

    private static boolean isBefore(Touch one, Touch other) {
        if (one.a != other.a) return Space.of(one.a).order < Space.of(other.a).order;
        return one.b != other.b ? Space.of(one.b).order < Space.of(other.b).order : one.side < other.side;
    }

    private static void verifyBodies(Touch touch, World world, Body nobody) {
        verifyBody(touch.a, world, nobody);
        verifyBody(touch.b, world, nobody);
        if (touch.column == -1 && touch.row == -1) return;
        TileGrid tiles = touch.b.tiles != null ? touch.b.tiles : touch.a.tiles;
        if (tiles == null ? touch.b != nobody : !tiles.contains(touch.column, touch.row)) {
            throw new IllegalArgumentException("a contact names a cell that is not there");
        }
    }

    private static void verifyBody(Body body, World world, Body nobody) {
        if (body != nobody && (body.world != world || !Space.of(body).live)) {
            throw new IllegalArgumentException("a contact names " + body + ", which is not in the world");
        }
    }

    private static boolean matters(Touch touch) {
        return touch.phase == Contact.Phase.END ? !touch.isStale() : !(touch.removedA && touch.removedB);
    }

    private static void write(Touch touch, Body nobody, StateWriter out) {
        if (!matters(touch)) return;
        out.writeObject("contactBody", touch.removedA ? null : touch.a);
        out.writeObject("contactOther", touch.removedB || touch.b == nobody ? null : touch.b);
        int phase = touch.phase == Contact.Phase.END ? ENDED : touch.phase == Contact.Phase.BEGIN ? BEGAN : 0;
        out.writeInt("contactFlags", touch.side | (touch.solid ? SOLID : 0) | (touch.oneWay ? ONE_WAY : 0) | phase);
        out.writeFloat("contactNormalX", touch.normalX);
        out.writeFloat("contactNormalY", touch.normalY);
        out.writeFloat("contactX", touch.x);
        out.writeFloat("contactY", touch.y);
        out.writeFloat("contactSpeed", touch.speed);
        out.writeInt("contactColumn", touch.column);
        out.writeInt("contactRow", touch.row);
    }
}
