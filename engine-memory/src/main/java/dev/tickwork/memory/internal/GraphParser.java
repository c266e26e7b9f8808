package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Checks untrusted bytes and takes them apart. Every count is held against the bytes left before it is allocated. */
final class GraphParser {
    private static final int LONGEST_NUMBER_BITS = 35;

    private final byte[] bytes;
    private final int end;
    private int at = Integer.BYTES;
    private int nextNode = 1;
    private int fieldCount;

    private GraphParser(byte[] bytes) {
        this.bytes = bytes;
        this.end = bytes.length - Integer.BYTES;
    }

    static StoredGraph parse(byte[] bytes) {
        Format.checkLimit(bytes.length, Format.MAX_BYTES, "bytes");
        if (bytes.length < Integer.BYTES || ByteBuffer.wrap(bytes).getInt() != Format.MAGIC) {
            throw new StateException("", "these bytes are not a Tickwork state", "");
        }
        return new GraphParser(bytes).parse();
    }

    private StoredGraph parse() {
        long version = number();
        if (version > Format.VERSION) {
            throw new StateException(
                    "",
                    "the state is in format " + version + ", and this engine reads up to " + Format.VERSION,
                    "open it with a newer release");
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, end);
        if ((int) checksum.getValue() != ByteBuffer.wrap(bytes).getInt(end)) {
            throw Format.damaged("it was cut short or altered, as its checksum does not match");
        }
        StoredGraph graph = new StoredGraph(
                count(Format.MAX_TYPES, "classes"),
                count(Format.MAX_LEAVES, "distinct strings and boxed values"),
                count(Format.MAX_NODES, "objects"),
                count(Format.MAX_CELLS, "primitive values"),
                count(Format.MAX_REFS, "references"));
        if (graph.nodeTypes.length == 0) throw Format.damaged("it has no root");
        for (int i = 0; i < graph.types.length; i++) graph.types[i] = type();
        for (int i = 0; i < graph.leafTypes.length; i++) {
            graph.leafTypes[i] = below(graph.types.length);
            if (graph.types[graph.leafTypes[i]].form != Format.LEAF) throw outOfPlace();
            graph.leafTexts[i] = text();
        }
        for (int node = 0; node < graph.nodeTypes.length; node++) node(graph, node);
        if (at != end) throw Format.damaged("it goes on past its last object");
        return graph;
    }

    private StoredType type() {
        StoredType type = new StoredType(text(), below(Format.COUNTED + 1));
        if (type.form == Format.COUNTED) type.version = below(Integer.MAX_VALUE);
        if (type.form != Format.FIELDS) return type;
        int fields = count(Format.MAX_FIELDS, "fields");
        fieldCount += fields;
        Format.checkLimit(fieldCount, Format.MAX_FIELDS, "fields");
        for (int i = 0; i < fields; i++) {
            String name = text();
            int code = below(Character.MAX_VALUE);
            Primitive primitive = Primitive.withCode(code);
            if (primitive == null && code != Primitive.REFERENCE) throw outOfPlace();
            type.addField(name, primitive);
        }
        return type;
    }

    private void node(StoredGraph graph, int node) {
        graph.nodeTypes[node] = below(graph.types.length);
        StoredType type = graph.types[graph.nodeTypes[node]];
        if (type.form == Format.LEAF) throw outOfPlace();
        boolean counted = type.form == Format.COUNTED;
        int cellEnd = graph.cellStart[node] + (counted ? below(Format.MAX_CELLS + 1) : type.cellCount);
        int refEnd = graph.refStart[node] + (counted ? below(Format.MAX_REFS + 1) : type.refNames.size());
        if (cellEnd > graph.cells.length || refEnd > graph.targets.length) throw outOfPlace();
        for (int cell = graph.cellStart[node]; cell < cellEnd; cell++) graph.cells[cell] = Format.unpackCell(number());
        for (int ref = graph.refStart[node]; ref < refEnd; ref++) graph.targets[ref] = target(graph);
        graph.cellStart[node + 1] = cellEnd;
        graph.refStart[node + 1] = refEnd;
    }

    private int target(StoredGraph graph) {
        int code = below(Integer.MAX_VALUE);
        if (code == Format.NULL) return StoredGraph.NULL;
        int index = code == Format.NEXT_NODE ? nextNode++ : (code - Format.FIRST_INDEXED) / 2;
        boolean isNode = code % 2 == 1;
        if (index >= (isNode ? graph.nodeTypes.length : graph.leafTypes.length)) throw outOfPlace();
        return isNode ? index : StoredGraph.FIRST_LEAF - index;
    }

    private String text() {
        char[] letters = new char[count(Format.MAX_BYTES, "characters")];
        for (int i = 0; i < letters.length; i++) letters[i] = (char) below(Character.MAX_VALUE + 1);
        return new String(letters);
    }

    /** Reads a count of things that each take at least a byte. */
    private int count(int limit, String what) {
        long count = number();
        Format.checkLimit(count, limit, what);
        if (count > end - at) throw Format.damaged("it counts more " + what + " than it holds");
        return (int) count;
    }

    private int below(int limit) {
        long value = number();
        if (value >= limit) throw outOfPlace();
        return (int) value;
    }

    private long number() {
        long value = 0;
        for (int shift = 0; shift < LONGEST_NUMBER_BITS; shift += 7) {
            if (at >= end) throw Format.damaged("it was cut short");
            byte next = bytes[at++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) return value;
        }
        throw outOfPlace();
    }

    private StateException outOfPlace() {
        return Format.damaged("the value before byte " + at + " is out of range");
    }
}
