package dev.tickwork.memory.internal;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateWriter;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Lists one object's contents by name, through its shape. */
public final class TreeReader {
    /** The fields of the objects being described, as a stack, since a writer may ask for another in the middle of one. */
    private final Tape fields = new Tape();

    public TreeReader() {}

    public static boolean isLeaf(@Nullable Object value) {
        return nodeShapeOf(value) == null;
    }

    public static String show(@Nullable Object value) {
        return Paths.show(value);
    }

    private static @Nullable NodeShape nodeShapeOf(@Nullable Object value) {
        return value != null && Shapes.of(value.getClass()) instanceof NodeShape shape ? shape : null;
    }

    public static Map<String, @Nullable Object> children(@Nullable Object owner) {
        NodeShape shape = nodeShapeOf(owner);
        return owner == null || shape == null ? Map.of() : Entries.of(shape, owner);
    }

    public static @Nullable Object child(@Nullable Object owner, String label, Object absent) {
        if (owner != null && nodeShapeOf(owner) instanceof FieldShape shape) {
            for (Slot slot : shape.slots) {
                boolean named = label.length() == slot.name.length() + 1 && label.endsWith(slot.name);
                if (named && label.charAt(0) == '.') return slot.read(owner);
            }
            return absent;
        }
        int index = indexIn(label);
        if (index >= 0 && owner != null && owner.getClass().isArray()) {
            return index < Array.getLength(owner) ? Array.get(owner, index) : absent;
        }
        if (index >= 0 && owner instanceof List<?> list && owner instanceof RandomAccess) {
            return index < list.size() ? list.get(index) : absent;
        }
        return children(owner).getOrDefault(label, absent);
    }

    /** Returns the number in a label such as {@code [3]}, or -1. */
    private static int indexIn(String label) {
        int end = label.length() - 1;
        if (end < 2 || end > 10 || label.charAt(0) != '[' || label.charAt(end) != ']') return -1;
        for (int i = 1; i < end; i++) {
            if (label.charAt(i) < '0' || label.charAt(i) > '9') return -1;
        }
        return Integer.parseInt(label, 1, end, 10);
    }

    public void describe(Object owner, StateWriter out) {
        NodeShape shape = nodeShapeOf(owner);
        if (shape instanceof FieldShape plain) {
            describeFields(plain, owner, out);
        } else if (owner instanceof Container container) {
            container.writeState(out);
        } else if (owner instanceof int[] ints) {
            out.writeInt("length", ints.length);
            out.writeInts("", ints, ints.length);
        } else if (owner instanceof long[] longs) {
            out.writeInt("length", longs.length);
            out.writeLongs("", longs, longs.length);
        } else if (owner instanceof float[] floats) {
            out.writeInt("length", floats.length);
            out.writeFloats("", floats, floats.length);
        } else if (shape != null) {
            shape.describe(owner, out);
        }
    }

    private void describeFields(FieldShape shape, Object owner, StateWriter out) {
        int cells = fields.claimCells(shape.cellCount);
        int refs = fields.claimRefs(shape.refCount);
        try {
            shape.access.save(owner, fields.cells, cells, fields.refs, refs);
            for (int i = 0; i < shape.slots.size(); i++) {
                Slot slot = shape.slots.get(i);
                if (slot.primitive == null) {
                    out.writeObject(slot.name, fields.refs[refs + slot.offset]);
                    continue;
                }
                long bits = slot.primitive.bitsAt(fields.cells, cells + slot.offset);
                switch (slot.primitive) {
                    case BOOLEAN -> out.writeBoolean(slot.name, bits != 0);
                    case LONG -> out.writeLong(slot.name, bits);
                    case FLOAT -> out.writeFloat(slot.name, Float.intBitsToFloat((int) bits));
                    case DOUBLE -> out.writeDouble(slot.name, Double.longBitsToDouble(bits));
                    case BYTE, SHORT, CHAR, INT -> out.writeInt(slot.name, (int) bits);
                }
            }
        } finally {
            fields.cellAt = cells;
            fields.refAt = refs;
        }
    }
}
