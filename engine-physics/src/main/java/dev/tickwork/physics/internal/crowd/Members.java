package dev.tickwork.physics.internal.crowd;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.internal.Require;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A crowd's state, as a column for each field. A member keeps its slot, and an id is a slot with its generation. */
public final class Members {
    private static final float MIN_MASS = 0.001f;
    private static final float MAX_MASS = 1e9f;

    public float[] x = {};
    public float[] y = {};
    public float[] velocityX = {};
    public float[] velocityY = {};
    public float[] shoveX = {};
    public float[] shoveY = {};
    public float[] radius = {};
    public float[] mass = {};
    public int[] layer = {};
    public long[] tag = {};
    public @Nullable Object[] owner = {};

    /** Odd while the slot has a member. */
    private int[] generation = {};

    /** The number of slots that have ever been used. */
    public int end;

    public int size;

    private boolean hasOwners;

    /** No slot below this one is free. A new member takes the lowest, so the choice follows from the state. */
    private int lowestFree;

    public static float radius(float radius) {
        return Require.within("radius", radius, Crowd.MIN_RADIUS, Crowd.MAX_RADIUS);
    }

    public static float mass(float mass) {
        return Require.within("mass", mass, MIN_MASS, MAX_MASS);
    }

    public static float speed(String name, float speed) {
        return Require.within(name, speed, -Crowd.MAX_SPEED, Crowd.MAX_SPEED);
    }

    public static float limited(float speed) {
        return Math.abs(speed) <= Crowd.MAX_SPEED ? speed : Math.copySign(Crowd.MAX_SPEED, speed);
    }

    public int capacity() {
        return generation.length;
    }

    public boolean isLive(int slot) {
        return (generation[slot] & 1) != 0;
    }

    public long id(int slot) {
        return (long) generation[slot] << 32 | slot;
    }

    public long idFrom(int first) {
        for (int slot = first; slot < end; slot++) {
            if (isLive(slot)) return id(slot);
        }
        return Crowd.NONE;
    }

    public boolean contains(long id) {
        int slot = (int) id;
        return slot >= 0 && slot < end && generation[slot] == (int) (id >> 32) && isLive(slot);
    }

    public int slot(long id) {
        if (!contains(id)) throw notAMember(id);
        return (int) id;
    }

    private static IllegalArgumentException notAMember(long id) {
        return new IllegalArgumentException(
                id == Crowd.NONE
                        ? "The id is Crowd.NONE, which names no member"
                        : "The id " + id + " names no member of this crowd. If it may have been removed, ask contains");
    }

    public int add(float atX, float atY, float ofRadius) {
        if (size == Crowd.MAX_MEMBERS) throw new IllegalStateException("A crowd holds up to " + size + " members");
        while (lowestFree < end && isLive(lowestFree)) lowestFree++;
        int slot = lowestFree;
        if (slot == end) {
            if (end == capacity()) reserve(Math.min(Math.max(64, 2 * end), Crowd.MAX_MEMBERS));
            generation[end++] = 0;
            blank(slot);
        }
        generation[slot]++;
        size++;
        x[slot] = atX;
        y[slot] = atY;
        radius[slot] = ofRadius;
        mass[slot] = (float) Math.PI * ofRadius * ofRadius;
        layer[slot] = 1;
        return slot;
    }

    public void remove(int slot) {
        generation[slot]++;
        size--;
        lowestFree = Math.min(lowestFree, slot);
        blank(slot);
    }

    private void blank(int slot) {
        x[slot] = 0;
        y[slot] = 0;
        velocityX[slot] = 0;
        velocityY[slot] = 0;
        shoveX[slot] = 0;
        shoveY[slot] = 0;
        radius[slot] = 1;
        mass[slot] = 1;
        layer[slot] = 0;
        tag[slot] = 0;
        owner[slot] = null;
    }

    public void setOwner(int slot, @Nullable Object newOwner) {
        owner[slot] = newOwner;
        hasOwners |= newOwner != null;
    }

    public void reserve(int count) {
        if (count <= capacity()) return;
        generation = Arrays.copyOf(generation, count);
        x = Arrays.copyOf(x, count);
        y = Arrays.copyOf(y, count);
        velocityX = Arrays.copyOf(velocityX, count);
        velocityY = Arrays.copyOf(velocityY, count);
        shoveX = Arrays.copyOf(shoveX, count);
        shoveY = Arrays.copyOf(shoveY, count);
        radius = Arrays.copyOf(radius, count);
        mass = Arrays.copyOf(mass, count);
        layer = Arrays.copyOf(layer, count);
        tag = Arrays.copyOf(tag, count);
        owner = Arrays.copyOf(owner, count);
    }

    public void write(StateWriter out) {
        out.writeInt("slots", end);
        out.writeInts("generation", generation, end);
        out.writeFloats("x", x, end);
        out.writeFloats("y", y, end);
        out.writeFloats("velocityX", velocityX, end);
        out.writeFloats("velocityY", velocityY, end);
        out.writeFloats("shoveX", shoveX, end);
        out.writeFloats("shoveY", shoveY, end);
        out.writeFloats("radius", radius, end);
        out.writeFloats("mass", mass, end);
        out.writeInts("layer", layer, end);
        out.writeLongs("tag", tag, end);
        out.writeBoolean("hasOwners", hasOwners);
        if (hasOwners) out.writeObjects("owner", owner, end);
    }

    public void read(StateReader in) {
        int slots = (int) Require.within("a crowd's number of slots", in.readCount(), 0, Crowd.MAX_MEMBERS);
        if (hasOwners) Arrays.fill(owner, 0, end, null);
        reserve(slots);
        end = slots;
        in.readInts(generation, end);
        in.readFloats(x, end);
        in.readFloats(y, end);
        in.readFloats(velocityX, end);
        in.readFloats(velocityY, end);
        in.readFloats(shoveX, end);
        in.readFloats(shoveY, end);
        in.readFloats(radius, end);
        in.readFloats(mass, end);
        in.readInts(layer, end);
        in.readLongs(tag, end);
        hasOwners = in.readBoolean();
        if (hasOwners) in.readObjects(owner, end);
        lowestFree = 0;
        size = 0;
        for (int slot = 0; slot < end; slot++) {
            size += generation[slot] & 1;
            check(slot);
        }
    }

    private void check(int slot) {
        Require.coordinate("a member's x", x[slot]);
        Require.coordinate("a member's y", y[slot]);
        speed("a member's velocity", velocityX[slot]);
        speed("a member's velocity", velocityY[slot]);
        speed("a member's shove", shoveX[slot]);
        speed("a member's shove", shoveY[slot]);
        radius(radius[slot]);
        mass(mass[slot]);
    }
}
