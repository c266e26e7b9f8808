package dev.tickwork.memory.internal;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes the contents of a list, an array or a container, and writes into a {@link Mirror} only what differs. Cells go
 * through a small buffer, or past it if they come as ints in bulk. References are compared as they come.
 */
final class ScanTape extends Tape {
    /** Arrays shorter than this are cheaper to buffer than to compare by themselves. */
    private static final int BULK = 64;

    /** How far an element is looked for beside its expected old place, before the index is asked. */
    private static final int NEARBY = 4;

    private final Mirror mirror;
    private final Scanner scanner;
    private int header;
    private boolean changed;
    private int cellsWritten;
    private int refsWritten;

    // The node's references as they were.
    private @Nullable Object[] old = {};
    private int oldStart;
    private int oldCount;

    // The references that differ: their places, their values and, once known, their links.
    private int[] places = new int[Pages.SIZE];
    private @Nullable Object[] values = new Object[Pages.SIZE];
    private long[] links = new long[Pages.SIZE];
    private int differing;

    ScanTape(Mirror mirror, Scanner scanner) {
        super(new int[4 * Pages.SIZE], new Object[0]);
        this.mirror = mirror;
        this.scanner = scanner;
    }

    /** Returns whether the node changed. */
    boolean scan(int node, NodeShape shape, Object object) {
        header = mirror.header(node);
        int[] books = mirror.cells.values;
        int oldCells = books[header + Mirror.CELLS + Mirror.COUNT];
        if (old != mirror.refs.values) old = mirror.refs.values;
        oldStart = books[header + Mirror.REFS + Mirror.START];
        oldCount = books[header + Mirror.REFS + Mirror.COUNT];
        changed = false;
        cellAt = 0;
        cellsWritten = 0;
        refsWritten = 0;
        differing = 0;
        shape.capture(object, this);
        flush();
        mirror.shorten(mirror.cellHeap, header + Mirror.CELLS, cellsWritten);
        if (differing == 0 && refsWritten == oldCount) return changed || cellsWritten != oldCells;
        findLinks();
        writeRefs();
        return true;
    }

    private void flush() {
        if (cellAt > 0) put(cells, cellAt);
        cellAt = 0;
    }

    private void put(int[] from, int count) {
        int start = mirror.lengthen(mirror.cellHeap, header + Mirror.CELLS, Math.addExact(cellsWritten, count));
        changed |= mirror.cells.update(start + cellsWritten, from, 0, count);
        cellsWritten += count;
    }

    /** A list that gained or lost an element has all the later ones beside their old places, with links that are known. */
    private void findLinks() {
        int shift = 0;
        for (int i = 0; i < differing; i++) {
            Object value = values[i];
            int found = value == null ? -1 : findNear(places[i] + shift, value);
            if (found >= 0) shift = found - places[i];
            links[i] = found >= 0 ? mirror.links.values[oldStart + found] : scanner.linkTo(value);
        }
    }

    private int findNear(int place, Object value) {
        if (place >= 0 && place < oldCount && old[oldStart + place] == value) return place;
        for (int at = Math.max(0, place - NEARBY); at <= place + NEARBY && at < oldCount; at++) {
            if (old[oldStart + at] == value) return at;
        }
        return -1;
    }

    private void writeRefs() {
        for (int gone = refsWritten; gone < oldCount; gone++) scanner.setLink(oldStart + gone, 0);
        mirror.shorten(mirror.refHeap, header + Mirror.REFS, refsWritten);
        int start = mirror.lengthen(mirror.refHeap, header + Mirror.REFS, refsWritten);
        for (int i = 0; i < differing; i++) {
            int ref = start + places[i];
            mirror.refs.values[ref] = values[i];
            mirror.refs.touch(ref);
            scanner.setLink(ref, links[i]);
        }
        Arrays.fill(values, 0, differing, null);
    }

    private void note(int place, @Nullable Object value) {
        if (differing == places.length) grow();
        places[differing] = place;
        values[differing++] = value;
    }

    private void grow() {
        places = Arrays.copyOf(places, roomFor(differing));
        values = Arrays.copyOf(values, places.length);
        links = Arrays.copyOf(links, places.length);
    }

    @Override
    void putRef(@Nullable Object value) {
        int place = refsWritten++;
        if (value != (place < oldCount ? old[oldStart + place] : null)) note(place, value);
    }

    @Override
    void putElements(List<?> list) {
        for (int i = 0; i < list.size(); i++) {
            int end = firstChanged(list, i);
            refsWritten += end - i;
            i = end;
            if (i < list.size()) putRef(list.get(i));
        }
    }

    /** Returns the first element from an index on that is not in its old place. With no store in it, the loop is tight. */
    private int firstChanged(List<?> list, int from) {
        @Nullable Object[] known = old;
        int start = oldStart + refsWritten - from;
        int end = Math.min(list.size(), from + oldCount - refsWritten);
        int i = from;
        while (i < end && list.get(i) == known[start + i]) i++;
        return i;
    }

    @Override
    public void writeObjects(String name, @Nullable Object[] from, int count) {
        @Nullable Object[] known = old;
        int first = refsWritten;
        int start = oldStart + first;
        int compared = Math.max(0, Math.min(count, oldCount - first));
        for (int i = 0; i < compared; i++) {
            if (from[i] != known[start + i]) note(first + i, from[i]);
        }
        refsWritten += compared;
        for (int i = compared; i < count; i++) putRef(from[i]);
    }

    @Override
    public void writeInts(String name, int[] from, int count) {
        if (count < BULK) {
            super.writeInts(name, from, count);
        } else {
            flush();
            put(from, count);
        }
    }

    @Override
    public void writeFloats(String name, float[] from, int count) {
        if (count >= BULK) expect(count);
        for (int done = 0; done < count; done += Pages.SIZE) {
            int length = Math.min(Pages.SIZE, count - done);
            int at = claimCells(length);
            int[] into = cells;
            for (int i = 0; i < length; i++) into[at + i] = bitsOf(from[done + i]);
            if (count >= BULK) flush();
        }
    }

    @Override
    public void writeLongs(String name, long[] from, int count) {
        if (count >= BULK) expect(2 * count);
        for (int done = 0; done < count; done += Pages.SIZE) {
            int length = Math.min(Pages.SIZE, count - done);
            int at = claimCells(2 * length);
            int[] into = cells;
            for (int i = 0; i < length; i++) putLong(into, at + 2 * i, from[done + i]);
            if (count >= BULK) flush();
        }
    }

    /** Makes room at once for cells that will come piece by piece. */
    private void expect(int count) {
        mirror.lengthen(mirror.cellHeap, header + Mirror.CELLS, Math.addExact(cellsWritten + cellAt, count));
    }
}
