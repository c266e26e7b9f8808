package dev.tickwork.rigid.internal.state;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.rigid.internal.collision.BroadPhase;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.Proxy;
import dev.tickwork.rigid.internal.model.SlotTable;
import java.util.Arrays;

/**
 * The stored form of contacts. Each body writes those that it owns, so that a sleeper's are skipped with it. Bodies may
 * not be whole while they are read, so a world's are kept as numbers until {@link #restore}.
 */
public final class ContactForm {
    private static final int END = -1;
    private static final int COUNT = 3;
    private static final int TOUCHING = 4;
    private static final int BEGAN = 8;
    private static final int PASSING = 16;
    private static final int INTS = 5;
    private static final int FLOATS = 10;

    private int[] ints = new int[64 * INTS];
    private float[] floats = new float[64 * FLOATS];
    private int count;

    /** A value that the flags say is unused is left over from the cache's history, so it is not written. */
    public static void write(Body owner, long step, StateWriter out) {
        for (Pair pair = owner.owned; pair != null; pair = pair.nextOwned) {
            if (pair.matters()) write(pair, step, out);
        }
        out.writeInt("contactPiece", END);
    }

    private static void write(Pair pair, long step, StateWriter out) {
        boolean solid = pair.count > 0;
        boolean touching = pair.touching;
        out.writeInt("contactPiece", pair.b.index);
        out.writeInt("contactOtherSlot", pair.a.body.slot);
        out.writeInt("contactOtherPiece", pair.a.index);
        out.writeInt(
                "contactFlags",
                pair.count
                        | (touching ? TOUCHING : 0)
                        | (touching && pair.beganAt == step ? BEGAN : 0)
                        | (pair.passing ? PASSING : 0));
        out.writeFloat("contactNormalX", solid || touching ? pair.normalX : 0);
        out.writeFloat("contactNormalY", solid || touching ? pair.normalY : 0);
        out.writeFloat("contactFirstForce", solid ? pair.force1 : 0);
        out.writeFloat("contactSecondForce", solid ? pair.force2 : 0);
        out.writeFloat("contactFrictionForce", solid ? pair.frictionForce : 0);
        out.writeFloat("contactRollingTorque", solid ? pair.rollingTorque : 0);
        out.writeFloat("contactX", touching ? pair.pointX : 0);
        out.writeFloat("contactY", touching ? pair.pointY : 0);
        out.writeFloat("contactSpeed", touching ? pair.speed : 0);
        out.writeFloat("contactImpulse", touching ? pair.impulse : 0);
    }

    /** Reads the contacts of the body at a slot. */
    public void read(int slot, StateReader in) {
        for (int piece = in.readInt(); piece != END; piece = in.readInt()) read(slot, piece, in);
    }

    /** Reads version 1, in which the world lists every contact. */
    public void readAll(StateReader in) {
        for (int slot = in.readInt(); slot != END; slot = in.readInt()) read(slot, in.readInt(), in);
    }

    private void read(int slot, int piece, StateReader in) {
        if (count * INTS == ints.length) {
            ints = Arrays.copyOf(ints, 2 * ints.length);
            floats = Arrays.copyOf(floats, 2 * floats.length);
        }
        ints[count * INTS] = slot;
        ints[count * INTS + 1] = piece;
        for (int i = 2; i < INTS; i++) ints[count * INTS + i] = in.readInt();
        for (int i = 0; i < FLOATS; i++)
            floats[count * FLOATS + i] = Checks.within("A contact's value", in.readFloat(), Checks.HUGE);
        count++;
    }

    /** Puts what was read into the pairs of a world whose bodies are back and whose changed pairs are empty. */
    public void restore(SlotTable table, BroadPhase broadPhase) {
        Pair previous = null;
        for (int i = 0; i < count; i++) {
            int at = i * INTS;
            Proxy b = proxy(table, ints[at], ints[at + 1]);
            Proxy a = proxy(table, ints[at + 2], ints[at + 3]);
            if (!BroadPhase.mayMeet(a, b))
                throw new IllegalArgumentException("a contact joins bodies that cannot meet");
            Pair pair = broadPhase.pairOf(a, b);
            if (pair.b != b || (previous != null && previous.b.body == b.body && !previous.precedes(pair)))
                throw new IllegalArgumentException("a body's contacts are out of order");
            previous = pair;
            int flags = ints[at + 4];
            pair.count = Checks.between("A contact's number of points", flags & COUNT, 0, pair.sensor ? 0 : 2);
            pair.touching = (flags & TOUCHING) != 0;
            pair.beganAt = 0;
            if ((flags & BEGAN) != 0) table.begin(pair);
            pair.passing = (flags & PASSING) != 0;
            at = i * FLOATS;
            pair.normalX = floats[at];
            pair.normalY = floats[at + 1];
            pair.force1 = floats[at + 2];
            pair.force2 = floats[at + 3];
            pair.frictionForce = floats[at + 4];
            pair.rollingTorque = floats[at + 5];
            pair.pointX = floats[at + 6];
            pair.pointY = floats[at + 7];
            pair.speed = floats[at + 8];
            pair.impulse = floats[at + 9];
        }
        count = 0;
    }

    private static Proxy proxy(SlotTable table, int slot, int piece) {
        if (!table.has(slot))
            throw new IllegalArgumentException("a contact names slot " + slot + ", which has no body");
        Proxy[] proxies = table.at(slot).proxies;
        return proxies[Checks.between("A contact's piece", piece, 0, proxies.length - 1)];
    }
}
