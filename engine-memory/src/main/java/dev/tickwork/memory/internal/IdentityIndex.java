package dev.tickwork.memory.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds an object's place in an array by identity. It holds only numbers, so filling it costs no write barriers and it
 * keeps nothing alive. The objects indexed are always the first ones of the array.
 */
public final class IdentityIndex {
    private static final int MIN_LENGTH = 16;

    /** Open addressing, at most half full. An entry is a place plus one, and 0 is empty. */
    private char[] narrow = {};

    /** Takes over for good once entries may outgrow a char. A look-up waits on memory, so the smaller table is quicker. */
    private int[] wide = {};

    private int mask;
    private int count;

    /** Creates an index that makes no garbage until it holds more than {@code expected} objects. */
    public IdentityIndex(int expected) {
        clear(expected);
    }

    public int count() {
        return count;
    }

    /** Empties the index, at a cost that follows {@code expected} and not the largest size it ever had. */
    public void clear(int expected) {
        int length = Math.max(MIN_LENGTH, Integer.highestOneBit(expected) << 2);
        if (length <= wide.length) Arrays.fill(wide, 0, length, 0);
        else if (length / 2 > Character.MAX_VALUE) wide = new int[length];
        else if (length <= narrow.length) Arrays.fill(narrow, 0, length, (char) 0);
        else narrow = new char[length];
        mask = length - 1;
        count = 0;
    }

    /** Returns the object's place, or -1. */
    public int find(@Nullable Object[] objects, @Nullable Object object) {
        for (int at = System.identityHashCode(object) & mask; ; at = (at + 1) & mask) {
            int place = entry(at) - 1;
            if (place < 0 || objects[place] == object) return place;
        }
    }

    /** Indexes further objects, until the first {@code total} are. */
    public void extend(@Nullable Object[] objects, int total) {
        if (2 * total > mask + 1) clear(total);
        while (count < total) {
            int at = System.identityHashCode(objects[count]) & mask;
            while (entry(at) != 0) at = (at + 1) & mask;
            if (wide.length == 0) narrow[at] = (char) ++count;
            else wide[at] = ++count;
        }
    }

    private int entry(int at) {
        return wide.length == 0 ? narrow[at] : wide[at];
    }
}
