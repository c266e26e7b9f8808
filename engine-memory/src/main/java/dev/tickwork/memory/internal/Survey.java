package dev.tickwork.memory.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Follows a {@link Mirror}'s links breadth first, touching none of the game's objects. It labels each node by the first
 * path to it, and removes the nodes that it does not reach. What it found holds for as long as the wiring stays.
 *
 * <p>A spawn leaves most labels as they were, so it tells the mirror only of the runs that have a new label in them, or a
 * link to one.
 */
final class Survey {
    // The bits of a node's mark.
    private static final byte UNSEEN = 0, SEEN = 1, SHARED = 2, RELABELLED = 4;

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
        return (marks[node] & SHARED) != 0;
    }

    void update() {
        if (isCurrent()) return;
        int capacity = mirror.objects.values.length;
        if (order.length < capacity) {
            order = new int[capacity];
            labels = Arrays.copyOf(labels, capacity);
            marks = new byte[capacity];
        }
        Arrays.fill(marks, 0, mirror.runEnd() << Mirror.RUN_SHIFT, UNSEEN);
        order[0] = Mirror.ROOT;
        labels[Mirror.ROOT] = Hashing.START;
        marks[Mirror.ROOT] = SEEN;
        count = 1;
        lateCount = 0;
        for (int next = 0; next < count; ) next = followRow(next);
        sweep();
        wiring = mirror.wiring();
        serial++;
    }

    /** Follows the links of the next nodes in the order, for as long as they lie end to end. Returns the next to do. */
    private int followRow(int first) {
        int node = order[first];
        Kind kind = mirror.kindOf(node);
        FieldShape shape = kind.fields;
        int length = 1;
        int met;
        if (shape == null) {
            met = follow(node, mirror.refStart(node), 1, mirror.refCount(node));
        } else if (shape.firstRefCount < shape.refCount) {
            int start = mirror.refStart(node, shape);
            met = follow(node, start, 1, shape.firstRefCount) | followAdded(node, start, shape);
        } else {
            int most = Math.min(count - first, Mirror.RUN - (node & (Mirror.RUN - 1)));
            while (length < most && order[first + length] == node + length) length++;
            met = follow(node, mirror.refStart(node, shape), length, shape.refCount);
        }
        if ((met & RELABELLED) != 0) mirror.changed(node, Mirror.REFS_CHANGED);
        if (kind.late) noteLate(first, first + length);
        return first + length;
    }

    private void noteLate(int from, int to) {
        if (lateCount + to - from > late.length) late = Arrays.copyOf(late, Tape.roomFor(lateCount + to - from));
        System.arraycopy(order, from, late, lateCount, to - from);
        lateCount += to - from;
    }

    /** Follows the links of a row of nodes, and returns the marks of all that they lead to. */
    private int follow(int first, int start, int nodes, int refsEach) {
        long[] links = mirror.links.values;
        int met = 0;
        int node = first;
        int key = 0;
        for (int ref = start, end = start + nodes * refsEach; ref < end; ref++) {
            long link = links[ref];
            if (link > 0) met |= reach((int) link, node, key);
            if (++key == refsEach) {
                key = 0;
                node++;
            }
        }
        return met;
    }

    private int followAdded(int node, int start, FieldShape shape) {
        int met = 0;
        for (Slot slot : shape.added) {
            long link = slot.primitive == null ? mirror.links.values[start + slot.offset] : 0;
            if (link > 0) met |= reach((int) link, node, slot.nameHash);
        }
        return met;
    }

    /** Returns the node's mark. */
    private int reach(int node, int parent, long key) {
        int mark = marks[node];
        if (mark != UNSEEN) {
            mark |= SHARED;
        } else {
            order[count++] = node;
            mark = label(node, Hashing.mix(Hashing.mix(labels[parent], key), Hashing.START));
        }
        marks[node] = (byte) mark;
        return mark;
    }

    private int label(int node, long label) {
        if (labels[node] == label) return SEEN;
        labels[node] = label;
        mirror.changed(node, Mirror.ALL_CHANGED);
        return SEEN | RELABELLED;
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
