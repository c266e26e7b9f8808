package dev.tickwork.memory;

import dev.tickwork.memory.internal.ArrayFields;
import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Treats an object whose fields are all arrays of one length as a table, for a container that hands out its rows. It is
 * not state.
 */
public final class Rows {
    private final int count;
    private final Link first;

    /** A chain, since the compiler's preparations for a loop over an array cost more than clearing a few columns. */
    private record Link(Object array, @Nullable Link next) {}

    /**
     * Finds an object's arrays.
     *
     * @throws IllegalArgumentException unless every field is a final array of primitives, and they are equally long
     */
    public Rows(Object table) {
        List<Object> arrays = ArrayFields.of(table);
        count = Array.getLength(arrays.get(0));
        Link link = new Link(arrays.get(0), null);
        for (Object array : arrays.subList(1, arrays.size())) link = new Link(array, link);
        first = link;
    }

    public int count() {
        return count;
    }

    /** Sets a row to zero in every array. */
    public void clear(int row) {
        for (Link link = first; link != null; link = link.next) {
            Object array = link.array;
            if (array instanceof float[] column) column[row] = 0;
            else if (array instanceof int[] column) column[row] = 0;
            else if (array instanceof long[] column) column[row] = 0;
            else if (array instanceof byte[] column) column[row] = 0;
            else if (array instanceof boolean[] column) column[row] = false;
            else if (array instanceof short[] column) column[row] = 0;
            else if (array instanceof char[] column) column[row] = 0;
            else ((double[]) array)[row] = 0;
        }
    }
}
