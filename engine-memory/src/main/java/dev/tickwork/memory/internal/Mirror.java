package dev.tickwork.memory.internal;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a state that lasts from tick to tick. An object keeps its node, and its contents keep their place, whatever
 * is spawned or removed around it, so a change touches only its own {@link Pages}.
 *
 * <p>Nodes come in runs of one {@link Kind}. A run of plain objects has their fields end to end. A run of lists, arrays
 * or containers has a header for each, which says where in the heaps its contents lie. Beside each reference is its
 * link: 0 for null, a node's number, or a leaf's hash with the sign bit set.
 *
 * <p>It may hold objects that have left the state, until a {@link Survey} finds them.
 */
final class Mirror {
    static final int RUN_SHIFT = 5;
    static final int RUN = 1 << RUN_SHIFT;

    /** The root's node. Run 0 is not used, so that no node is 0. */
    static final int ROOT = RUN;

    // What has changed in a run. The third is which nodes it has, or their labels, and always comes with the others.
    static final byte CELLS_CHANGED = 1, REFS_CHANGED = 2, NODES_CHANGED = 4, ALL_CHANGED = 7;

    // A header. The first three of each kind say where a stretch starts, how much of it is used, and its size.
    static final int CELLS = 0, REFS = 3, START = 0, COUNT = 1, ROOM = 2, SCANNED_AT = 6;
    private static final int HEADER = 7;

    // The books: these, each heap's, and then four ints for each run.
    private static final int RUN_COUNT = 0, WIRING = 1, HEAPS = 2, RUNS = HEAPS + 2 * Heap.BOOKS;
    private static final int KIND = 0, MEMBERS = 1, RUN_CELLS = 2, RUN_REFS = 3;

    final TypeTable table;
    final Pages.OfInts books = new Pages.OfInts(2);
    final Pages.OfObjects objects = new Pages.OfObjects(8);
    final Pages.OfInts cells = new Pages.OfInts(64);
    final Pages.OfObjects refs = new Pages.OfObjects(16);
    final Pages.OfLongs links = new Pages.OfLongs(16);
    final Pages[] parts = {books, objects, cells, refs, links};
    final Heap cellHeap = new Heap.OfCells(books, HEAPS, cells);
    final Heap refHeap = new Heap.OfRefs(books, HEAPS + Heap.BOOKS, refs, links);
    final NodeIndex index = new NodeIndex(objects);

    /** For each run, which of its contents have changed since the check last summed them. */
    byte[] unsummed = new byte[objects.values.length >> RUN_SHIFT];

    /** Counts the wirings, each of which is one arrangement of links between nodes. It is never restored. */
    private int wirings;

    private Kind[] kinds = new Kind[64];
    private int kindCount;
    private @Nullable Kind lastKind;
    private final IdentityHashMap<NodeShape, Kind> mutableKinds = new IdentityHashMap<>();
    private final IdentityHashMap<NodeShape, Kind> valueKinds = new IdentityHashMap<>();
    private final Tape reader = new Tape();

    Mirror(TypeTable table) {
        this.table = table;
    }

    /** Returns one more than the last run's number. The first run is 1. */
    int runEnd() {
        return books.values[RUN_COUNT] + 1;
    }

    int wiring() {
        return books.values[WIRING];
    }

    /** Notes that a link to a node was made or broken. */
    void rewired() {
        books.set(WIRING, ++wirings);
    }

    /** Notes what the check must sum again in a node's run. */
    void changed(int node, int what) {
        unsummed[node >> RUN_SHIFT] |= (byte) what;
    }

    Kind kind(int run) {
        return kinds[books.values[RUNS + 4 * run + KIND]];
    }

    Kind kindOf(int node) {
        return kind(node >> RUN_SHIFT);
    }

    /** Returns a bit for each of the run's places that holds an object. */
    int members(int run) {
        return books.values[RUNS + 4 * run + MEMBERS];
    }

    Object object(int node) {
        return Objects.requireNonNull(objects.values[node]);
    }

    /** Returns where a plain object's cells start. */
    int cellStart(int node, FieldShape shape) {
        return books.values[RUNS + 4 * (node >> RUN_SHIFT) + RUN_CELLS] + (node & (RUN - 1)) * shape.cellCount;
    }

    /** Returns where a plain object's references start. */
    int refStart(int node, FieldShape shape) {
        return books.values[RUNS + 4 * (node >> RUN_SHIFT) + RUN_REFS] + (node & (RUN - 1)) * shape.refCount;
    }

    /** Returns where among the cells the header of any other object starts. */
    int header(int node) {
        return books.values[RUNS + 4 * (node >> RUN_SHIFT) + RUN_CELLS] + (node & (RUN - 1)) * HEADER;
    }

    int refStart(int node) {
        FieldShape shape = kindOf(node).fields;
        return shape != null ? refStart(node, shape) : cells.values[header(node) + REFS + START];
    }

    int refCount(int node) {
        FieldShape shape = kindOf(node).fields;
        return shape != null ? shape.refCount : cells.values[header(node) + REFS + COUNT];
    }

    /** Returns a reused tape that is set to read the node's contents. */
    Tape select(int node) {
        FieldShape shape = kindOf(node).fields;
        int cell = shape != null ? cellStart(node, shape) : cells.values[header(node) + CELLS + START];
        int cellCount = shape != null ? shape.cellCount : cells.values[header(node) + CELLS + COUNT];
        int ref = refStart(node);
        if (reader.cells != cells.values) reader.cells = cells.values;
        if (reader.refs != refs.values) reader.refs = refs.values;
        return reader.select(cell, cell + cellCount, ref, ref + refCount(node));
    }

    long leafLink(Object leaf) {
        return table.hashOfLeaf(leaf) | Long.MIN_VALUE;
    }

    /** Gives an object a node, with no contents yet. */
    int add(Object object, NodeShape shape) {
        boolean isValue = shape.isValue(object);
        Kind kind = lastKind;
        if (kind == null || kind.shape != shape || kind.isValue != isValue) kind = kindFor(shape, isValue);
        int run = Math.max(1, kind.firstOpenRun);
        while (run < runEnd() && (members(run) == -1 || kind(run) != kind)) run++;
        if (run == runEnd()) addRun(run, kind);
        kind.firstOpenRun = run;
        int place = Integer.numberOfTrailingZeros(~members(run));
        books.set(RUNS + 4 * run + MEMBERS, members(run) | 1 << place);
        int node = (run << RUN_SHIFT) + place;
        objects.values[node] = object;
        objects.touch(node);
        changed(node, ALL_CHANGED);
        index.add(node);
        return node;
    }

    private Kind kindFor(NodeShape shape, boolean isValue) {
        IdentityHashMap<NodeShape, Kind> known = isValue ? valueKinds : mutableKinds;
        Kind kind = known.get(shape);
        if (kind == null) {
            kind = new Kind(kindCount, shape, isValue, table.nameOf(shape).hash());
            if (kindCount == kinds.length) kinds = Arrays.copyOf(kinds, 2 * kindCount);
            kinds[kindCount++] = kind;
            known.put(shape, kind);
        }
        lastKind = kind;
        return kind;
    }

    private void addRun(int run, Kind kind) {
        books.fit(RUNS + 4 * (run + 1));
        objects.fit((run + 1) << RUN_SHIFT);
        if (run >= unsummed.length) unsummed = Arrays.copyOf(unsummed, objects.values.length >> RUN_SHIFT);
        FieldShape shape = kind.fields;
        books.set(RUN_COUNT, run);
        books.set(RUNS + 4 * run + KIND, kind.index);
        books.set(RUNS + 4 * run + RUN_CELLS, cellHeap.claim(RUN * (shape == null ? HEADER : shape.cellCount)));
        books.set(RUNS + 4 * run + RUN_REFS, refHeap.claim(RUN * (shape == null ? 0 : shape.refCount)));
    }

    void remove(int node) {
        int run = node >> RUN_SHIFT;
        Kind kind = kind(run);
        if (kind.fields != null) {
            int start = refStart(node, kind.fields);
            refHeap.erase(start, start + kind.fields.refCount);
        } else {
            int header = header(node);
            free(cellHeap, header + CELLS);
            free(refHeap, header + REFS);
            cells.erase(header, header + HEADER);
        }
        objects.erase(node, node + 1);
        changed(node, ALL_CHANGED);
        books.set(RUNS + 4 * run + MEMBERS, members(run) & ~(1 << (node & (RUN - 1))));
        kind.firstOpenRun = Math.min(kind.firstOpenRun, run);
    }

    private void free(Heap heap, int stretch) {
        int[] values = cells.values;
        heap.free(values[stretch + START], values[stretch + ROOM], values[stretch + COUNT]);
    }

    /** Makes a header's stretch at least this long, moving it if need be. Returns where it starts. */
    int lengthen(Heap heap, int stretch, int count) {
        int room = cells.values[stretch + ROOM];
        if (count > room) {
            // What has grown once will probably grow again.
            int newRoom = Heap.roomFor(Math.max(count, room + (room >> 1)));
            if (!heap.extend(cells.values[stretch + START], room, newRoom)) move(heap, stretch, heap.allocate(newRoom));
            cells.set(stretch + ROOM, newRoom);
        }
        if (count > cells.values[stretch + COUNT]) cells.set(stretch + COUNT, count);
        return cells.values[stretch + START];
    }

    private void move(Heap heap, int stretch, int start) {
        heap.copy(cells.values[stretch + START], start, cells.values[stretch + COUNT]);
        free(heap, stretch);
        cells.set(stretch + START, start);
    }

    /** Makes a header's stretch at most this long. */
    void shorten(Heap heap, int stretch, int count) {
        int start = cells.values[stretch + START];
        int old = cells.values[stretch + COUNT];
        if (count >= old) return;
        heap.erase(start + count, start + old);
        cells.set(stretch + COUNT, count);
    }

    /** Becomes what it was when these tables were saved, one for each of its parts. Empty ones empty it. */
    void restore(Pages.@Nullable Page[][] tables) {
        for (int part = 0; part < parts.length; part++) {
            if (parts[part] == objects) index.restore(tables[part]);
            else parts[part].restore(tables[part]);
        }
        for (int i = 0; i < kindCount; i++) kinds[i].firstOpenRun = 0;
        Arrays.fill(unsummed, ALL_CHANGED);
    }
}
