package dev.tickwork.rigid.internal.state;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.rigid.internal.collision.BroadPhase;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.Proxy;
import dev.tickwork.rigid.internal.model.SlotTable;
import java.util.Arrays;

/**
 * The stored form of a world's contacts. Bodies may not be whole while it is read, so it is kept as numbers until
 * {@link #restore}.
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
    public static void write(SlotTable table, StateWriter out) {
        for (int i = 0; i < table.bodies.size(); i++) {
            for (Pair pair = table.bodies.get(i).owned; pair != null; pair = pair.nextOwned) {
                if (pair.matters()) write(pair, table.step, out);
            }
        }
        out.writeInt("contactBodySlot", END);
    }

    private static void write(Pair pair, long step, StateWriter out) {
        boolean solid = pair.count > 0;
        boolean touching = pair.touching;
        out.writeInt("contactBodySlot", pair.b.body.slot);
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

    public void read(StateReader in) {
        count = 0;
        for (int slot = in.readInt(); slot != END; slot = in.readInt(), count++) {
            if (count * INTS == ints.length) {
                ints = Arrays.copyOf(ints, 2 * ints.length);
                floats = Arrays.copyOf(floats, 2 * floats.length);
            }
            ints[count * INTS] = slot;
            for (int i = 1; i < INTS; i++) ints[count * INTS + i] = in.readInt();
            for (int i = 0; i < FLOATS; i++)
                floats[count * FLOATS + i] = Checks.within("A contact's value", in.readFloat(), Checks.HUGE);
        }
    }

    /** Puts what was read into the pairs of a world whose bodies are back and whose pairs hold nothing. */
    public void restore(SlotTable table, BroadPhase broadPhase) {
        for (int i = 0; i < count; i++) {
            int at = i * INTS;
            Proxy b = proxy(table, ints[at], ints[at + 1]);
            Proxy a = proxy(table, ints[at + 2], ints[at + 3]);
            if (!BroadPhase.mayMeet(a, b))
                throw new IllegalArgumentException("a contact joins bodies that cannot meet");
            Pair pair = broadPhase.pairOf(a, b);
            int flags = ints[at + 4];
            pair.count = Checks.between("A contact's number of points", flags & COUNT, 0, pair.sensor ? 0 : 2);
            pair.touching = (flags & TOUCHING) != 0;
            pair.beganAt = (flags & BEGAN) != 0 ? table.step : 0;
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
    }

    private static Proxy proxy(SlotTable table, int slot, int piece) {
        if (!table.has(slot))
            throw new IllegalArgumentException("a contact names slot " + slot + ", which has no body");
        Proxy[] proxies = table.at(slot).proxies;
        return proxies[Checks.between("A contact's piece", piece, 0, proxies.length - 1)];
    }
}
