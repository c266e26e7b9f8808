package dev.tickwork.memory.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Follows a {@link Mirror}'s links breadth first, touching none of the game's objects. It labels each node by the first
 * path to it, and removes the nodes that it does not reach. What it found holds for as long as the wiring stays.
 */
final class Survey {
    private static final byte UNSEEN = 0, SEEN = 1, SHARED = 2;

    private final Mirror mirror;
    private int wiring;

    /** Counts the surveys made. */
    int serial;

    /** The nodes in the order found. */
    private int[] order = {};

    int count;
    long[] labels = {};
    private byte[] marks = {};

    /** The nodes of a {@link Kind#late} kind, in the order found. */
    int[] late = new int[64];

    int lateCount;

    Survey(Mirror mirror) {
        this.mirror = mirror;
    }

    boolean isCurrent() {
        return wiring == mirror.wiring();
    }

    /** Whether more than one link leads to the node. */
    boolean isShared(int node) {
        return marks[node] == SHARED;
    }

    void update() {
        if (isCurrent()) return;
        int capacity = mirror.objects.values.length;
        if (order.length < capacity) {
            order = new int[capacity];
            labels = new long[capacity];
            marks = new byte[capacity];
        }
        Arrays.fill(marks, 0, mirror.runEnd() << Mirror.RUN_SHIFT, UNSEEN);
        order[0] = Mirror.ROOT;
        labels[Mirror.ROOT] = Hashing.START;
        marks[Mirror.ROOT] = SEEN;
        count = 1;
        lateCount = 0;
        for (int next = 0; next < count; ) next = followRun(next);
        sweep();
        wiring = mirror.wiring();
        serial++;
    }

    /** Follows the links of the next nodes in the order, for as long as they are of one run. Returns the next to do. */
    private int followRun(int first) {
        int run = order[first] >> Mirror.RUN_SHIFT;
        Kind kind = mirror.kind(run);
        FieldShape shape = kind.fields;
        int next = first + 1;
        while (next < count && order[next] >> Mirror.RUN_SHIFT == run) next++;
        if (kind.late) noteLate(first, next);
        if (shape == null) {
            for (int i = first; i < next; i++) follow(order[i], mirror.refStart(order[i]), mirror.refCount(order[i]));
        } else if (shape.refCount > 0) {
            int runStart = mirror.refStart(run << Mirror.RUN_SHIFT, shape);
            for (int i = first; i < next; i++) {
                int start = runStart + (order[i] & (Mirror.RUN - 1)) * shape.refCount;
                follow(order[i], start, shape.firstRefCount);
                if (shape.firstRefCount < shape.refCount) followAdded(order[i], start, shape);
            }
        }
        return next;
    }

    private void noteLate(int from, int to) {
        if (lateCount + to - from > late.length) late = Arrays.copyOf(late, Tape.roomFor(lateCount + to - from));
        System.arraycopy(order, from, late, lateCount, to - from);
        lateCount += to - from;
    }

    private void follow(int node, int start, int refCount) {
        long[] links = mirror.links.values;
        for (int ref = 0; ref < refCount; ref++) {
            long link = links[start + ref];
            if (link > 0) reach((int) link, node, ref);
        }
    }

    private void followAdded(int node, int start, FieldShape shape) {
        for (Slot slot : shape.added) {
            long link = slot.primitive == null ? mirror.links.values[start + slot.offset] : 0;
            if (link > 0) reach((int) link, node, slot.nameHash);
        }
    }

    private void reach(int node, int parent, long key) {
        if (marks[node] == UNSEEN) {
            marks[node] = SEEN;
            labels[node] = Hashing.mix(Hashing.mix(labels[parent], key), Hashing.START);
            order[count++] = node;
        } else {
            marks[node] = SHARED;
        }
    }

    private void sweep() {
        int dead = -count;
        for (int run = 1; run < mirror.runEnd(); run++) dead += Integer.bitCount(mirror.members(run));
        // A snapshot from before has the same links but more nodes, and must not pass for this wiring.
        if (dead > 0) mirror.rewired();
        for (int node = Mirror.ROOT; dead > 0; node++) {
            if (marks[node] == UNSEEN && mirror.objects.values[node] != null) {
                mirror.remove(node);
                dead--;
            }
        }
    }

    /** Returns the shortest path to a node, for a message. */
    String pathTo(int target) {
        int[] parents = new int[marks.length];
        for (int i = 0; i < count; i++) {
            int start = mirror.refStart(order[i]);
            for (int ref = start; ref < start + mirror.refCount(order[i]); ref++) {
                long link = mirror.links.values[ref];
                if (link > 0 && parents[(int) link] == 0) parents[(int) link] = order[i];
            }
        }
        List<String> steps = new ArrayList<>();
        for (int node = target; node != Mirror.ROOT; node = parents[node]) {
            int parent = parents[node];
            steps.add(Entries.labelOf(mirror.kindOf(parent).shape, mirror.object(parent), mirror.object(node)));
        }
        Collections.reverse(steps);
        return Paths.join(steps);
    }
}
