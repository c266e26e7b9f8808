package dev.tickwork.memory.internal;

import dev.tickwork.memory.Revised;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Brings a {@link Mirror} up to date, by holding each object that it knows against its copy. Only a reference that has
 * changed is followed.
 */
final class Scanner {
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
        if (mirror.runEnd() > 1) {
            scanRuns();
        } else {
            rewired = true;
            if (linkTo(root) != Mirror.ROOT) throw new IllegalArgumentException("A leaf cannot be the root");
        }
        if (pendingCount > 0) readPending();
        if (rewired) mirror.rewired();
        return pendingCount;
    }

    private void scanRuns() {
        for (int run = 1, runEnd = mirror.runEnd(); run < runEnd; run++) scanRun(run);
    }

    private void readPending() {
        for (int i = 0; i < pendingCount; i++) read(pending[i]);
    }

    private void scanRun(int run) {
        Kind kind = mirror.kind(run);
        int first = run << Mirror.RUN_SHIFT;
        for (int rest = kind.isValue ? 0 : mirror.members(run); rest != 0; ) {
            int from = Integer.numberOfTrailingZeros(rest);
            if (kind.fields == null) {
                scanContents(first + from, kind);
                rest &= rest - 1;
            } else {
                // Adding the lowest bit carries through the places that follow it without a gap.
                int carried = rest + (1 << from);
                scanFields(first + from, first + Integer.numberOfTrailingZeros(carried), kind.fields);
                rest &= carried;
            }
        }
    }

    private void scanFields(int from, int to, FieldShape shape) {
        int differing = shape.access.saveAll(
                mirror.objects.values,
                bufferFor(shape),
                0,
                mirror.refs.values,
                mirror.refStart(from, shape),
                from,
                to,
                shape.cellCount,
                shape.refCount);
        if (mirror.cells.update(mirror.cellStart(from, shape), fields, 0, (to - from) * shape.cellCount)) {
            mirror.changed(from, Mirror.CELLS_CHANGED);
        }
        for (; differing != 0; differing &= differing - 1) {
            read((from & -Mirror.RUN) + Integer.numberOfTrailingZeros(differing));
        }
    }

    private int[] bufferFor(FieldShape shape) {
        if (fields.length < Mirror.RUN * shape.cellCount) fields = new int[Mirror.RUN * shape.cellCount];
        return fields;
    }

    /** Reads an object that is new, or whose references have changed. */
    private void read(int node) {
        Kind kind = mirror.kindOf(node);
        FieldShape shape = kind.fields;
        if (shape == null) {
            scanContents(node, kind);
            return;
        }
        int refStart = mirror.refStart(node, shape);
        shape.access.save(mirror.object(node), bufferFor(shape), 0, mirror.refs.values, refStart);
        mirror.cells.update(mirror.cellStart(node, shape), fields, 0, shape.cellCount);
        mirror.changed(node, Mirror.CELLS_CHANGED | Mirror.REFS_CHANGED);
        relink(refStart, shape.refCount);
    }

    private void relink(int start, int count) {
        mirror.refs.touch(start, start + count);
        for (int ref = start; ref < start + count; ref++) {
            Object value = mirror.refs.values[ref];
            long old = mirror.links.values[ref];
            if (old <= 0 || mirror.objects.values[(int) old] != value) setLink(ref, linkTo(value));
        }
    }

    private void scanContents(int node, Kind kind) {
        Object object = mirror.object(node);
        if (kind.revised && revisions.isCurrent(node, (Revised) object)) return;
        if (tape.scan(node, kind.shape, object)) mirror.changed(node, Mirror.CELLS_CHANGED | Mirror.REFS_CHANGED);
        if (kind.revised) revisions.scanned(node, (Revised) object);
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
        if (!(value instanceof String) && value.getClass() != leafClass) {
            int node = mirror.index.find(value);
            if (node != 0) return node;
            if (mirror.table.shapeOf(value.getClass()) instanceof NodeShape shape) return add(value, shape);
            leafClass = value.getClass();
        }
        return mirror.leafLink(value);
    }

    private int add(Object object, NodeShape shape) {
        int node = mirror.add(object, shape);
        if (pendingCount == pending.length) pending = Arrays.copyOf(pending, Tape.roomFor(pendingCount));
        pending[pendingCount++] = node;
        return node;
    }
}
