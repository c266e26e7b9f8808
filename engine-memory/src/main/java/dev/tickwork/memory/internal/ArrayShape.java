package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateWriter;
import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An array. One of objects is its references; one of primitives is its length and then its elements. */
final class ArrayShape extends NodeShape {
    private static final int BYTES_PER_CELL = 4;

    final @Nullable Primitive primitive;

    ArrayShape(Class<?> type) {
        super(type, false);
        primitive = type.getComponentType().isPrimitive() ? Primitive.of(type.getComponentType()) : null;
    }

    private static long cellsFor(Primitive primitive, int length) {
        boolean packed = primitive == Primitive.BYTE || primitive == Primitive.BOOLEAN;
        return packed ? (length + BYTES_PER_CELL - 1L) / BYTES_PER_CELL : (long) length * primitive.cells();
    }

    @Override
    void capture(Object array, Tape out) {
        int length = Array.getLength(array);
        if (primitive == null) {
            out.writeObjects("", (Object[]) array, length);
            return;
        }
        out.putCell(length);
        if (array instanceof int[] ints) {
            out.writeInts("", ints, length);
        } else if (array instanceof float[] floats) {
            out.writeFloats("", floats, length);
        } else if (array instanceof long[] longs) {
            out.writeLongs("", longs, length);
        } else if (array instanceof double[] doubles) {
            for (double value : doubles) out.writeDouble("", value);
        } else if (array instanceof short[] shorts) {
            for (short value : shorts) out.putCell(value);
        } else if (array instanceof char[] chars) {
            for (char value : chars) out.putCell(value);
        } else {
            int at = out.claimCells((int) cellsFor(primitive, length));
            int[] cells = out.cells;
            Arrays.fill(cells, at, out.cellAt, 0);
            if (array instanceof byte[] bytes) {
                for (int i = 0; i < length; i++) cells[at + (i >> 2)] |= (bytes[i] & 0xFF) << shift(i);
            } else if (array instanceof boolean[] flags) {
                for (int i = 0; i < length; i++) cells[at + (i >> 2)] |= (flags[i] ? 1 : 0) << shift(i);
            }
        }
    }

    private static int shift(int index) {
        return (index & 3) * Byte.SIZE;
    }

    @Override
    void restore(Object array, Tape in) {
        if (primitive == null) {
            in.readObjects((Object[]) array, in.refsLeft());
            return;
        }
        int length = in.readInt();
        int[] cells = in.cells;
        int at = in.cellAt;
        if (array instanceof int[] ints) {
            in.readInts(ints, length);
        } else if (array instanceof float[] floats) {
            in.readFloats(floats, length);
        } else if (array instanceof long[] longs) {
            in.readLongs(longs, length);
        } else if (array instanceof double[] doubles) {
            for (int i = 0; i < length; i++) doubles[i] = in.readDouble();
        } else if (array instanceof short[] shorts) {
            for (int i = 0; i < length; i++) shorts[i] = (short) cells[at + i];
        } else if (array instanceof char[] chars) {
            for (int i = 0; i < length; i++) chars[i] = (char) cells[at + i];
        } else if (array instanceof byte[] bytes) {
            for (int i = 0; i < length; i++) bytes[i] = (byte) (cells[at + (i >> 2)] >> shift(i));
        } else if (array instanceof boolean[] flags) {
            for (int i = 0; i < length; i++) flags[i] = (cells[at + (i >> 2)] >> shift(i) & 1) != 0;
        }
    }

    @Override
    Object create(Tape in, @Nullable Object blueprint) {
        int length = primitive == null ? in.refsLeft() : in.readInt();
        if (primitive != null && (length < 0 || cellsFor(primitive, length) != in.cellsLeft())) {
            throw new IllegalArgumentException("an array of length " + length + " does not hold that many elements");
        }
        return Array.newInstance(type.getComponentType(), length);
    }

    @Override
    void describe(Object array, StateWriter out) {
        int length = Array.getLength(array);
        out.writeInt("length", length);
        for (int i = 0; i < length; i++) out.writeObject("", Array.get(array, i));
    }

    @Override
    boolean isValue(Object array) {
        return Array.getLength(array) == 0;
    }
}
