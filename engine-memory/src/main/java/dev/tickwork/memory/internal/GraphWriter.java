package dev.tickwork.memory.internal;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Writes a {@link Graph} as bytes. It refuses a state past the limits, which could not be read again. */
public final class GraphWriter {
    /** The leaves of one type that have been written, by their texts. */
    private record Leaves(LeafShape shape, int type, Map<String, Integer> indexes) {}

    private final TypeTable table;
    private final Graph graph;
    private final IdentityHashMap<Shape, Integer> typeIndexes = new IdentityHashMap<>();
    private final IdentityHashMap<Class<?>, Leaves> leavesByClass = new IdentityHashMap<>();
    private final IdentityHashMap<Shape, Leaves> leavesByShape = new IdentityHashMap<>();
    private int leafCount;
    private final Numbers types = new Numbers(Format.MAX_BYTES);
    private final Numbers leaves = new Numbers(Format.MAX_BYTES);
    private final Numbers nodes = new Numbers(Format.MAX_BYTES);
    private int nextNode = 1;
    private final Traits traits;
    private int cellCount;
    private int refCount;
    private long footprint;
    private boolean mayHaveRunGameCode;

    private GraphWriter(TypeTable table, Graph graph) {
        this.table = table;
        this.graph = graph;
        traits = new Traits(graph, table);
        cellCount = graph.cellStart[graph.count];
    }

    public static byte[] write(Graph graph, TypeTable table) {
        return new GraphWriter(table, graph).write();
    }

    private byte[] write() {
        check(graph.count, Format.MAX_NODES, "objects", node -> 1);
        check(
                cellCount,
                Format.MAX_CELLS,
                "primitive values",
                node -> graph.select(node).cellsLeft());
        try {
            for (int node = 0; node < graph.count; node++) {
                writeNode(node);
                if (size() > Format.MAX_BYTES || leafCount > Format.MAX_LEAVES) break;
            }
        } finally {
            if (mayHaveRunGameCode) SideEffects.undo(graph);
        }
        Set<Object> met = new HashSet<>();
        check(leafCount, Format.MAX_LEAVES, "distinct strings and boxed values", node -> newLeaves(node, met));
        check(size(), Format.MAX_BYTES, "bytes", this::roughSize);
        check(typeIndexes.size(), Format.MAX_TYPES, "classes", node -> met.add(graph.shapes[node]) ? 1 : 0);
        check(
                cellCount,
                Format.MAX_CELLS,
                "primitive values",
                node -> graph.select(node).cellsLeft());
        check(
                refCount,
                Format.MAX_REFS,
                "references",
                node -> graph.select(node).refsLeft());
        check(footprint, Format.MAX_FOOTPRINT, "bytes of objects", this::footprint);

        Numbers head = new Numbers(Format.MAX_BYTES);
        head.number(Format.VERSION);
        head.number(typeIndexes.size());
        head.number(leafCount);
        head.number(graph.count);
        head.number(cellCount);
        head.number(refCount);
        long size = 2L * Integer.BYTES + head.size + size();
        check(size, Format.MAX_BYTES, "bytes", this::roughSize);
        ByteBuffer all = ByteBuffer.allocate((int) size).putInt(Format.MAGIC);
        for (Numbers part : List.of(head, types, leaves, nodes)) all.put(part.bytes, 0, part.size);
        CRC32 checksum = new CRC32();
        checksum.update(all.array(), 0, all.position());
        return all.putInt((int) checksum.getValue()).array();
    }

    private long size() {
        return (long) types.size + leaves.size + nodes.size;
    }

    /** Refuses a state past a limit, naming the field that has most of what is counted. */
    private void check(long count, long limit, String what, IntToLongFunction weigh) {
        if (count <= limit) return;
        throw new StateException(
                Bulk.pathIn(graph, weigh),
                Format.tooLarge(limit, what) + ", and this field has the largest share",
                "keep less in it, or make it transient if step does not depend on it");
    }

    private int newLeaves(int node, Set<Object> met) {
        int before = met.size();
        for (int ref = graph.refStart[node];
                ref < graph.refStart[node + 1] && met.size() <= 2 * Format.MAX_LEAVES;
                ref++) {
            Object value = graph.tape.refs[ref];
            if (value != null && graph.targets[ref] == Graph.NO_NODE) met.add(value);
        }
        return met.size() - before;
    }

    private long roughSize(int node) {
        Tape contents = graph.select(node);
        long size = 1L + contents.refsLeft();
        for (int cell = contents.cellAt; cell < contents.cellEnd; cell++) {
            size += 1 + (Long.SIZE - Long.numberOfLeadingZeros(Format.packCell(contents.cells[cell]))) / 7;
        }
        for (int ref = contents.refAt; ref < contents.refEnd; ref++) {
            if (contents.refs[ref] instanceof String text) size += text.length();
        }
        return size;
    }

    private long footprint(int node) {
        return graph.shapes[node].footprint(0, graph.select(node).refsLeft());
    }

    private int traitOf(int node) {
        try {
            return traits.of(node);
        } catch (StateException e) {
            throw Paths.at(graph.pathTo(node), e);
        }
    }

    private void writeNode(int node) {
        NodeShape shape = graph.shapes[node];
        // Finding a set's or a map's trait and blueprint calls its comparator and its keys.
        mayHaveRunGameCode |= shape.keyed;
        int trait = traitOf(node);
        int traitCells = trait == Traits.NONE ? 0 : 1;
        cellCount += traitCells;
        Tape contents = graph.select(node);
        int refs = contents.refsLeft() + (shape.hasBlueprint() ? 1 : 0);
        refCount += refs;
        footprint += shape.footprint(0, contents.refsLeft());
        nodes.number(typeIndex(shape, graph.objects[node]));
        if (!(shape instanceof FieldShape)) {
            nodes.number(contents.cellsLeft() + traitCells);
            nodes.number(refs);
            if (traitCells > 0) nodes.number(Format.packCell(trait));
        }
        writeCells(contents);
        writeRefs(contents);
        if (shape.hasBlueprint()) writeBlueprint(node, shape);
    }

    private void writeCells(Tape contents) {
        for (int cell = contents.cellAt; cell < contents.cellEnd; cell++) {
            nodes.number(Format.packCell(contents.cells[cell]));
        }
    }

    private void writeRefs(Tape contents) {
        for (int ref = contents.refAt; ref < contents.refEnd && leafCount <= Format.MAX_LEAVES; ref++) {
            int target = graph.targets[ref];
            if (target == Graph.NO_NODE) {
                nodes.number(leafCode(contents.refs[ref]));
            } else if (target == nextNode) {
                nodes.number(Format.NEXT_NODE);
                nextNode++;
            } else {
                nodes.number(Format.FIRST_INDEXED + 2L * target + 1);
            }
        }
    }

    private void writeBlueprint(int node, NodeShape shape) {
        try {
            nodes.number(leafCode(shape.blueprint(graph.objects[node], table)));
        } catch (StateException e) {
            throw Paths.at(graph.pathTo(node), e);
        }
    }

    private long leafCode(@Nullable Object value) {
        if (value == null) return Format.NULL;
        Leaves known = leavesByClass.get(value.getClass());
        if (known == null) known = meetLeafClass(value);
        String text = known.shape.text(value, table);
        Integer index = known.indexes.get(text);
        if (index == null) {
            index = leafCount++;
            known.indexes.put(text, index);
            leaves.number(known.type);
            leaves.text(text);
        }
        return Format.FIRST_INDEXED + 2L * index;
    }

    /** The constants of one enum may be of several classes. */
    private Leaves meetLeafClass(Object value) {
        LeafShape shape = (LeafShape) table.shapeOf(value.getClass());
        Leaves known = leavesByShape.get(shape);
        if (known == null) {
            known = new Leaves(shape, typeIndex(shape, value), new HashMap<>());
            leavesByShape.put(shape, known);
        }
        leavesByClass.put(value.getClass(), known);
        return known;
    }

    private int typeIndex(Shape shape, Object example) {
        Integer known = typeIndexes.get(shape);
        if (known != null) return known;
        types.text(table.nameOf(shape).text());
        if (shape instanceof FieldShape fields) {
            types.number(Format.FIELDS);
            types.number(fields.slots.size());
            for (Slot slot : fields.slots) {
                types.text(slot.name);
                types.number(slot.code());
            }
        } else if (shape instanceof LeafShape) {
            types.number(Format.LEAF);
        } else {
            types.number(Format.COUNTED);
            types.number(example instanceof Container container ? container.stateVersion() : 0);
        }
        typeIndexes.put(shape, typeIndexes.size());
        return typeIndexes.size() - 1;
    }
}
