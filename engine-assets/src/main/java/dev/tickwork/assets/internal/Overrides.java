package dev.tickwork.assets.internal;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import java.util.Arrays;

/** The values that differ from a map's file, sorted by key, so that equal changes hash alike in any order. */
public final class Overrides {
    private static final int ROOM = 256;

    private long[] keys = new long[ROOM];
    private int[] values = new int[ROOM];
    private int count;

    public int get(long key, int original) {
        int found = Arrays.binarySearch(keys, 0, count, key);
        return found < 0 ? original : values[found];
    }

    /** Returns whether there is a key from {@code first} to {@code last}. */
    public boolean hasAny(long first, long last) {
        int found = Arrays.binarySearch(keys, 0, count, first);
        return found >= 0 || (-found - 1 < count && keys[-found - 1] <= last);
    }

    public void put(long key, int value, int original) {
        int found = Arrays.binarySearch(keys, 0, count, key);
        if (value == original) {
            if (found >= 0) move(found + 1, found);
            return;
        }
        if (found < 0) {
            found = -found - 1;
            reserve(count + 1);
            move(found, found + 1);
            keys[found] = key;
        }
        values[found] = value;
    }

    private void move(int from, int to) {
        System.arraycopy(keys, from, keys, to, count - from);
        System.arraycopy(values, from, values, to, count - from);
        count += to - from;
    }

    public void reserve(int room) {
        if (room <= keys.length) return;
        keys = Arrays.copyOf(keys, Math.max(room, 2 * keys.length));
        values = Arrays.copyOf(values, keys.length);
    }

    public void write(StateWriter out, String countName, String keyName, String valueName) {
        out.writeInt(countName, count);
        out.writeLongs(keyName, keys, count);
        out.writeInts(valueName, values, count);
    }

    public void read(StateReader in) {
        count = in.readCount();
        reserve(count);
        in.readLongs(keys, count);
        in.readInts(values, count);
        for (int i = 1; i < count; i++) {
            if (keys[i - 1] >= keys[i]) throw new IllegalArgumentException("a map's changes are out of order");
        }
    }
}
