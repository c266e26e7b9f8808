package dev.tickwork.memory.internal;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Writes a {@link Graph} as bytes. It refuses a state past the limits, which could not be read again. */
public final class GraphWriter {
    private record Leaf(int type, String text) {}

    private final TypeTable table;
    private final Graph graph;
    private final IdentityHashMap<Shape, Integer> typeIndexes = new IdentityHashMap<>();
    private final Map<Leaf, Integer> leafIndexes = new HashMap<>();
    private final Output types = new Output();
    private final Output leaves = new Output();
    private final Output nodes = new Output();
    private int nextNode = 1;
    private int refCount;
    private long footprint;

    private GraphWriter(TypeTable table, Graph graph) {
        this.table = table;
        this.graph = graph;
    }

    public static byte[] write(Graph graph, TypeTable table) {
        return new GraphWriter(table, graph).write();
    }

    private byte[] write() {
        int cellCount = graph.cellStart[graph.count];
        Format.checkLimit(graph.count, Format.MAX_NODES, "objects");
        Format.checkLimit(cellCount, Format.MAX_CELLS, "primitive values");
        for (int node = 0; node < graph.count; node++) writeNode(node);
        Format.checkLimit(typeIndexes.size(), Format.MAX_TYPES, "classes");
        Format.checkLimit(leafIndexes.size(), Format.MAX_LEAVES, "distinct strings and boxed values");
        Format.checkLimit(refCount, Format.MAX_REFS, "references");
        Format.checkLimit(footprint, Format.MAX_FOOTPRINT, "bytes of objects");

        Output head = new Output();
        head.number(Format.VERSION);
        head.number(typeIndexes.size());
        head.number(leafIndexes.size());
        head.number(graph.count);
        head.number(cellCount);
        head.number(refCount);
        long size = 2L * Integer.BYTES + head.size + types.size + leaves.size + nodes.size;
        Format.checkLimit(size, Format.MAX_BYTES, "bytes");
        ByteBuffer all = ByteBuffer.allocate((int) size).putInt(Format.MAGIC);
        for (Output part : List.of(head, types, leaves, nodes)) all.put(part.bytes, 0, part.size);
        CRC32 checksum = new CRC32();
        checksum.update(all.array(), 0, all.position());
        return all.putInt((int) checksum.getValue()).array();
    }

    private void writeNode(int node) {
        NodeShape shape = graph.shapes[node];
        Tape contents = graph.select(node);
        int refs = contents.refsLeft() + (shape.hasBlueprint() ? 1 : 0);
        refCount += refs;
        footprint += shape.footprint(contents.cellsLeft(), contents.refsLeft());
        nodes.number(typeIndex(shape, graph.objects[node]));
        if (!(shape instanceof FieldShape)) {
            nodes.number(contents.cellsLeft());
            nodes.number(refs);
        }
        for (int cell = contents.cellAt; cell < contents.cellEnd; cell++) {
            nodes.number(Format.packCell(contents.cells[cell]));
        }
        for (int ref = contents.refAt; ref < contents.refEnd; ref++) {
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
        if (shape.hasBlueprint()) writeBlueprint(node, shape);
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
        LeafShape shape = (LeafShape) table.shapeOf(value.getClass());
        Leaf leaf = new Leaf(typeIndex(shape, value), shape.text(value, table));
        Integer index = leafIndexes.get(leaf);
        if (index == null) {
            index = leafIndexes.size();
            leafIndexes.put(leaf, index);
            leaves.number(leaf.type());
            leaves.text(leaf.text());
        }
        return Format.FIRST_INDEXED + 2L * index;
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

    private static final class Output {
        private static final int LONGEST_NUMBER = 10;

        byte[] bytes = new byte[512];
        int size;

        void number(long value) {
            if (size + LONGEST_NUMBER > bytes.length) {
                Format.checkLimit(size, Format.MAX_BYTES, "bytes");
                bytes = Arrays.copyOf(bytes, 2 * bytes.length);
            }
            long rest = value;
            for (; (rest & ~0x7FL) != 0; rest >>>= 7) bytes[size++] = (byte) (rest | 0x80);
            bytes[size++] = (byte) rest;
        }

        void text(String text) {
            number(text.length());
            for (int i = 0; i < text.length(); i++) number(text.charAt(i));
        }
    }
}
