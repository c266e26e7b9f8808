package dev.tickwork.memory;

import dev.tickwork.memory.internal.ArrayFields;
import java.lang.reflect.Array;
import java.util.List;

/**
 * Treats an object whose fields are all arrays of one length as a table, for a container that hands out its rows. It is
 * not state.
 */
public final class Rows {
    private final int count;
    private final float[][] floats;
    private final int[][] ints;
    private final Object[] others;

    /**
     * Finds an object's arrays.
     *
     * @throws IllegalArgumentException unless every field is a final array of primitives, and they are equally long
     */
    public Rows(Object table) {
        List<Object> arrays = ArrayFields.of(table);
        count = Array.getLength(arrays.get(0));
        floats = arrays.stream().filter(float[].class::isInstance).toArray(float[][]::new);
        ints = arrays.stream().filter(int[].class::isInstance).toArray(int[][]::new);
        others = arrays.stream()
                .filter(array -> !(array instanceof float[] || array instanceof int[]))
                .toArray();
    }

    public int count() {
        return count;
    }

    /** Sets a row to zero in every array. */
    public void clear(int row) {
        for (float[] column : floats) column[row] = 0;
        for (int[] column : ints) column[row] = 0;
        for (Object array : others) {
            if (array instanceof long[] column) column[row] = 0;
            else if (array instanceof byte[] column) column[row] = 0;
            else if (array instanceof boolean[] column) column[row] = false;
            else if (array instanceof short[] column) column[row] = 0;
            else if (array instanceof char[] column) column[row] = 0;
            else ((double[]) array)[row] = 0;
        }
    }
}
