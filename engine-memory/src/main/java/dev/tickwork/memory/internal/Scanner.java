package dev.tickwork.memory.internal;

import dev.tickwork.memory.Revised;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Brings a {@link Mirror} up to date, by holding each object that it knows against its copy. Only a reference that has
 * changed is followed.
 */
final class Scanner {
    private static final int RUNS_THAT_FIT_A_CACHE = 1024;

    private final Mirror mirror;
    private final Revisions revisions;
    private final ScanTape tape;
    private int[] fields = new int[Pages.SIZE];

    /** The nodes that were added and are still to be read. */
    private int[] pending = new int[1024];

    private int pendingCount;
    private boolean rewired;

    /** The class of the last leaf met. Leaves come in long runs of one kind. */
    private @Nullable Class<?> leafClass;

    Scanner(Mirror mirror, Revisions revisions) {
        this.mirror = mirror;
        this.revisions = revisions;
        tape = new ScanTape(mirror, this);
    }

    /** Returns how many objects were new to it. If it throws, the mirror must be emptied. */
    int scan(Object root) {
        pendingCount = 0;
        rewired = false;
        revisions.nextScan();
        int runEnd = mirror.runEnd();
        if (runEnd == 1) {
            rewired = true;
            if (linkTo(root) != Mirror.ROOT) throw new IllegalArgumentException("A leaf cannot be the root");
        }
        for (int run = 1; run < runEnd; run++) {
            Kind kind = mirror.kind(run);
            if (!kind.isValue) scan(run, kind, mirror.members(run));
        }
        for (int i = 0; i < pendingCount; i++) {
            int run = pending[i] >> Mirror.RUN_SHIFT;
            scan(run, mirror.kind(run), 1 << (pending[i] & (Mirror.RUN - 1)));
        }
        if (rewired) mirror.rewired();
        return pendingCount;
    }

    private void scan(int run, Kind kind, int members) {
        int first = run << Mirror.RUN_SHIFT;
        int changed = 0;
        for (int rest = members; rest != 0; ) {
            int from = Integer.numberOfTrailingZeros(rest);
            if (kind.fields == null) {
                if (scanContents(first + from, kind)) changed = Mirror.ALL_CHANGED;
                rest &= rest - 1;
            } else {
                // Adding the lowest bit carries through the places that follow it without a gap.
                int carried = rest + (1 << from);
                changed |= scanFields(first + from, first + Integer.numberOfTrailingZeros(carried), kind.fields);
                rest &= carried;
            }
        }
        mirror.unsummed[run] |= (byte) changed;
    }

    /** Returns which of their contents changed. */
    private int scanFields(int from, int to, FieldShape shape) {
        int cellCount = shape.cellCount;
        if (fields.length < Mirror.RUN * cellCount) fields = new int[Mirror.RUN * cellCount];
        if (mirror.runEnd() > RUNS_THAT_FIT_A_CACHE) fetch(from, to, shape.type);
        int changed = 0;
        for (int node = from; node < to; node++) {
            node = shape.access.saveAll(
                    mirror.objects.values,
                    fields,
                    (node - from) * cellCount,
                    mirror.refs.values,
                    mirror.refStart(node, shape),
                    node,
                    to,
                    cellCount,
                    shape.refCount);
            if (node < to) {
                relink(mirror.refStart(node, shape), shape.refCount);
                changed = Mirror.REFS_CHANGED;
            }
        }
        boolean moved = mirror.cells.update(mirror.cellStart(from, shape), fields, 0, (to - from) * cellCount);
        return moved ? changed | Mirror.CELLS_CHANGED : changed;
    }

    /** In a loop this short, the processor waits for many objects at once, which it cannot while it copies them. */
    private void fetch(int from, int to, Class<?> type) {
        for (int node = from; node < to; node++) {
            if (mirror.object(node).getClass() != type) throw new IllegalStateException("A run holds a stranger");
        }
    }

    private void relink(int start, int count) {
        mirror.refs.touch(start, start + count);
        for (int ref = start; ref < start + count; ref++) {
            Object value = mirror.refs.values[ref];
            long old = mirror.links.values[ref];
            if (old <= 0 || mirror.objects.values[(int) old] != value) setLink(ref, linkTo(value));
        }
    }

    private boolean scanContents(int node, Kind kind) {
        Object object = mirror.object(node);
        if (kind.revised && revisions.isCurrent(node, (Revised) object)) return false;
        boolean changed = tape.scan(node, kind.shape, object);
        if (kind.revised) revisions.scanned(node, (Revised) object);
        return changed;
    }

    void setLink(int ref, long link) {
        long old = mirror.links.values[ref];
        if (link == old) return;
        rewired |= link > 0 || old > 0;
        mirror.links.values[ref] = link;
        mirror.links.touch(ref);
    }

    /** Returns the link for a value. An object that is new gets a node, which may replace the mirror's arrays. */
    long linkTo(@Nullable Object value) {
        if (value == null) return 0;
        if (value instanceof String || value.getClass() == leafClass) return mirror.leafLink(value);
        int node = mirror.index.find(value);
        if (node != 0) return node;
        if (!(mirror.table.shapeOf(value.getClass()) instanceof NodeShape shape)) {
            leafClass = value.getClass();
            return mirror.leafLink(value);
        }
        node = mirror.add(value, shape);
        if (pendingCount == pending.length) pending = Arrays.copyOf(pending, Tape.roomFor(pendingCount));
        pending[pendingCount++] = node;
        return node;
    }
}
