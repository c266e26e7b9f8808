package dev.tickwork.rigid.internal.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's bodies and joints, and which of the bodies are awake. */
public final class SlotTable {
    private static final int PAGE_BITS = 9;
    private static final int IN_PAGE = (1 << PAGE_BITS) - 1;
    private static final @Nullable Body[] NO_PAGE = {};

    /** In the order of adding. */
    public final Bag<Body> bodies = new Bag<>();

    public final Bag<Constraint> joints = new Bag<>();
    public final Handles bodyHandles = new Handles();
    public final Handles jointHandles = new Handles();

    /** The awake bodies by slot, as {@link #listAwake} last found them. */
    public final Bag<Body> awake = new Bag<>();

    /** The bodies by slot, in pages, so that one high slot in a file costs little. */
    private @Nullable Body[][] pages = {};

    private final BitSet taken = new BitSet();
    private final BitSet awakeSlots = new BitSet();

    /** The bodies that own a contact which began in this step. */
    private final BitSet beginners = new BitSet();

    /** How many bodies are not static, and how many of those are awake. */
    private int movable;

    private int movableAwake;

    /** Counts steps. It is not state, and serves only to tell this step from others. */
    public long step = 1;

    public void reserve(int count) {
        bodies.reserve(count);
        bodyHandles.reserve(count);
        joints.reserve(count);
        jointHandles.reserve(count);
        awake.reserve(count);
        for (int slot = 0; slot < count; slot += IN_PAGE + 1) pageFor(slot);
        reserve(taken, count);
        reserve(awakeSlots, count);
        reserve(beginners, count);
    }

    /** Makes a set of slots grow, which it does only by having a bit set. */
    public static void reserve(BitSet slots, int count) {
        slots.flip(count);
        slots.flip(count);
    }

    /** Starts a step. Contacts stop being new, which changes their owners even if those sleep. */
    public void nextStep() {
        step++;
        for (int slot = beginners.nextSetBit(0); slot >= 0; slot = beginners.nextSetBit(slot + 1)) {
            if (has(slot)) at(slot).revision++;
        }
        beginners.clear();
    }

    /** Marks a contact as new in this step. */
    public void begin(Pair pair) {
        pair.beganAt = step;
        beginners.set(pair.b.body.slot);
    }

    public int freeSlot() {
        return taken.nextClearBit(0);
    }

    /** Adds a body at the slot that it names. */
    public void add(Body body) {
        int slot = body.slot;
        if (taken.get(slot)) throw new IllegalArgumentException("two bodies have slot " + slot);
        taken.set(slot);
        @Nullable Body[] page = pageFor(slot);
        if (page[slot & IN_PAGE] != body) page[slot & IN_PAGE] = body;
        bodies.add(body);
        bodyHandles.add(body.handle);
        if (body.kind != Body.STATIC) movable++;
        recount(body);
    }

    /** Takes in whether a body is awake, after that was set behind the table's back. */
    public void recount(Body body) {
        if (body.awake == awakeSlots.get(body.slot)) return;
        awakeSlots.set(body.slot, body.awake);
        if (body.kind != Body.STATIC) movableAwake += body.awake ? 1 : -1;
    }

    public void add(Constraint joint) {
        joints.add(joint);
        jointHandles.add(joint.handle);
    }

    public void remove(Constraint joint) {
        jointHandles.removeAt(joints.remove(joint));
    }

    private @Nullable Body[] pageFor(int slot) {
        int index = slot >> PAGE_BITS;
        int had = pages.length;
        if (index >= had) {
            pages = Arrays.copyOf(pages, index + 1);
            Arrays.fill(pages, had, index + 1, NO_PAGE);
        }
        if (pages[index].length == 0) pages[index] = new Body[IN_PAGE + 1];
        return pages[index];
    }

    public void remove(Body body) {
        sleep(body);
        if (body.kind != Body.STATIC) movable--;
        bodyHandles.removeAt(bodies.remove(body));
        taken.clear(body.slot);
        pageFor(body.slot)[body.slot & IN_PAGE] = null;
    }

    public void clear() {
        bodies.clear();
        joints.clear();
        bodyHandles.clear();
        jointHandles.clear();
        taken.clear();
        awakeSlots.clear();
        movable = 0;
        movableAwake = 0;
    }

    public boolean has(int slot) {
        return slot >= 0 && taken.get(slot);
    }

    public Body at(int slot) {
        return Objects.requireNonNull(pages[slot >> PAGE_BITS][slot & IN_PAGE]);
    }

    public void wake(Body body) {
        setAwake(body, true);
    }

    /** Wakes a body, and keeps it awake for a while. */
    public void disturb(Body body) {
        body.stillSeconds = 0;
        wake(body);
    }

    public void sleep(Body body) {
        setAwake(body, false);
    }

    private void setAwake(Body body, boolean isAwake) {
        body.awake = isAwake;
        body.revision++;
        recount(body);
    }

    /** Returns whether any body that could own a pair is asleep. */
    public boolean hasSleepers() {
        return movableAwake < movable;
    }

    public void listAwake() {
        listAwake(awake);
    }

    public void listAwake(Bag<Body> into) {
        list(awakeSlots, into);
    }

    /** Replaces a list with the bodies at these slots, in order. */
    public void list(BitSet slots, Bag<Body> into) {
        into.clear();
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) into.add(at(slot));
    }
}
