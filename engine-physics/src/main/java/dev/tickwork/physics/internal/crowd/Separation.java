package dev.tickwork.physics.internal.crowd;

import dev.tickwork.physics.internal.broadphase.PairFinder;

/**
 * Works out how overlapping members push each other. A member also holds back behind those that it is walking into.
 * Without that, pressure would build towards the middle of a throng, and only many passes could keep it apart.
 */
public final class Separation {
    /** The share of an overlap that a step undoes. More than this makes a packed crowd tremble. */
    private static final float STIFFNESS = 0.5f;

    /** A member stops when it is into one straight ahead by this share of their two radii. */
    private static final float STOPPING_DEPTH = 0.1f;

    /** A member is crushed when its overlaps add up to this many of its radii. */
    private static final float CRUSHING_DEPTH = 1.25f;

    /** Bounds the work for a heap on one spot. A packed crowd of like members needs a quarter of it. */
    private static final int MOST_COMPARED = 20;

    // What a pair needs of a member lies together, since pairs come in no order of slots.
    private static final int STRIDE = 10;
    private static final int X = 0;
    private static final int Y = 1;
    private static final int RADIUS = 2;
    private static final int MASS = 3;
    private static final int HEADING_X = 4;
    private static final int HEADING_Y = 5;
    private static final int PUSH_X = 6;
    private static final int PUSH_Y = 7;
    private static final int BLOCKED = 8;
    private static final int DEPTH = 9;

    /** The pairs that are worked on at once. Their columns stay in the nearest cache. */
    private static final int BATCH = 256;

    // A column for each fact about a batch's pairs, so that the JIT can vectorise the roots and divisions.
    private final float[] apartX = new float[BATCH];
    private final float[] apartY = new float[BATCH];
    private final float[] reaches = new float[BATCH];
    private final float[] masses = new float[BATCH];
    private final float[] depths = new float[BATCH];
    private final float[] units = new float[BATCH];

    private final Members members;
    private final PairFinder finder = new PairFinder();
    private float[] work = {};
    private float[] bounds = {};
    private int[] live = {};

    public Separation(Members members) {
        this.members = members;
    }

    public void measure() {
        int count = gather();
        int found = finder.find(bounds, live, count, MOST_COMPARED);
        long[] pairs = finder.pairs();
        for (int from = 0; from < found; from += BATCH) {
            int batch = Math.min(BATCH, found - from);
            compare(pairs, from, batch);
            weigh(batch);
            push(pairs, from, batch);
        }
    }

    /** Returns the share of its own velocity that a member keeps. */
    public float freedom(int slot) {
        return positivePart(1 - work[slot * STRIDE + BLOCKED]);
    }

    public boolean isCrushed(int slot) {
        return work[slot * STRIDE + DEPTH] > CRUSHING_DEPTH * work[slot * STRIDE + RADIUS];
    }

    public float pushX(int slot) {
        return withinRadius(slot * STRIDE, PUSH_X);
    }

    public float pushY(int slot) {
        return withinRadius(slot * STRIDE, PUSH_Y);
    }

    private float withinRadius(int at, int field) {
        float push = work[at + field];
        return Math.abs(push) <= work[at + RADIUS] ? push : Math.copySign(work[at + RADIUS], push);
    }

    private int gather() {
        Members all = members;
        if (live.length < all.capacity()) {
            live = new int[all.capacity()];
            work = new float[live.length * STRIDE];
            bounds = new float[live.length * 4];
            finder.reserve(live.length);
        }
        int count = 0;
        for (int slot = 0; slot < all.end; slot++) {
            if (!all.isLive(slot)) continue;
            live[count++] = slot;
            float x = all.x[slot];
            float y = all.y[slot];
            float radius = all.radius[slot];
            bounds[slot * 4 + 3] = y + radius;
            bounds[slot * 4] = x - radius;
            bounds[slot * 4 + 1] = y - radius;
            bounds[slot * 4 + 2] = x + radius;
            float velocityX = all.velocityX[slot];
            float velocityY = all.velocityY[slot];
            float perSpeed = 1 / (float) Math.sqrt(velocityX * velocityX + velocityY * velocityY + 1e-6f);
            int at = slot * STRIDE;
            work[at + DEPTH] = 0;
            work[at + X] = x;
            work[at + Y] = y;
            work[at + RADIUS] = radius;
            work[at + MASS] = all.mass[slot];
            work[at + HEADING_X] = velocityX * perSpeed;
            work[at + HEADING_Y] = velocityY * perSpeed;
            work[at + PUSH_X] = 0;
            work[at + PUSH_Y] = 0;
            work[at + BLOCKED] = 0;
        }
        return count;
    }

    private void compare(long[] pairs, int from, int count) {
        float[] work = this.work;
        for (int i = 0; i < count; i++) {
            int firstSlot = PairFinder.first(pairs[from + i]);
            int secondSlot = PairFinder.second(pairs[from + i]);
            int a = firstSlot * STRIDE;
            int b = secondSlot * STRIDE;
            float dx = work[b + X] - work[a + X];
            float dy = work[b + Y] - work[a + Y];
            if (dx * dx + dy * dy < 1e-6f) {
                // Two on one spot part in a direction that depends only on who they are.
                int mixed = (firstSlot * 0x9E3779B1 ^ secondSlot) * 0x85EBCA6B;
                dx = ((mixed >> 22) + 0.5f) * 1e-5f;
                dy = ((mixed << 10 >> 22) + 0.5f) * 1e-5f;
            }
            apartX[i] = dx;
            apartY[i] = dy;
            reaches[i] = work[a + RADIUS] + work[b + RADIUS];
            masses[i] = work[a + MASS] + work[b + MASS];
        }
    }

    private void weigh(int count) {
        for (int i = 0; i < count; i++) {
            float distance = (float) Math.sqrt(apartX[i] * apartX[i] + apartY[i] * apartY[i]);
            depths[i] = positivePart(reaches[i] - distance);
            // One division serves for the normal, the shares of the two, and the depth as a share of their radii.
            units[i] = depths[i] / (distance * masses[i] * reaches[i]);
        }
    }

    /** Rounding makes the sums depend on the order of the pairs, and replays depend on the sums. */
    private void push(long[] pairs, int from, int count) {
        float[] work = this.work;
        for (int i = 0; i < count; i++) {
            int a = PairFinder.first(pairs[from + i]) * STRIDE;
            int b = PairFinder.second(pairs[from + i]) * STRIDE;
            float depth = depths[i];
            float reach = reaches[i];
            float x = apartX[i] * units[i];
            float y = apartY[i] * units[i];
            float massOfA = work[a + MASS];
            float massOfB = work[b + MASS];
            add(a, x * massOfB, y * massOfB, reach, depth);
            add(b, -x * massOfA, -y * massOfA, reach, depth);
        }
    }

    /** Takes the way to the other member, as long as the overlap over {@code reach} times this one's share of it. */
    private void add(int at, float towardX, float towardY, float reach, float depth) {
        work[at + DEPTH] += depth;
        work[at + PUSH_X] -= towardX * reach * STIFFNESS;
        work[at + PUSH_Y] -= towardY * reach * STIFFNESS;
        float ahead = towardX * work[at + HEADING_X] + towardY * work[at + HEADING_Y];
        work[at + BLOCKED] += positivePart(ahead) * (2 / STOPPING_DEPTH); // Equals have half a share each.
    }

    /** The sign is a coin toss, so a branch would often be mispredicted. */
    private static float positivePart(float value) {
        return (value + Math.abs(value)) * 0.5f;
    }
}
