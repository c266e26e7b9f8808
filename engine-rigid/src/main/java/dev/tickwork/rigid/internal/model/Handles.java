package dev.tickwork.rigid.internal.model;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The public objects of a world's bodies or joints, kept so that a snapshot lists them without visiting any. */
public final class Handles {
    private @Nullable Object[] items = new Object[64];
    private int size;

    public int size() {
        return size;
    }

    public <T> T get(int index, Class<T> type) {
        Object item = items[index];
        if (!type.isInstance(item)) throw new IllegalArgumentException("a world lists a stray " + type.getSimpleName());
        return type.cast(item);
    }

    void reserve(int capacity) {
        if (capacity > items.length) items = Arrays.copyOf(items, capacity);
    }

    void add(Object handle) {
        if (size == items.length) items = Arrays.copyOf(items, 2 * size);
        items[size++] = handle;
    }

    void removeAt(int index) {
        System.arraycopy(items, index + 1, items, index, --size - index);
    }

    void clear() {
        size = 0;
    }

    public boolean isSameAs(Handles other) {
        if (size != other.size) return false;
        for (int i = 0; i < size; i++) {
            if (items[i] != other.items[i]) return false;
        }
        return true;
    }

    public void write(String countName, String name, StateWriter out) {
        out.writeInt(countName, size);
        out.writeObjects(name, items, size);
    }

    public void read(StateReader in) {
        size = in.readCount();
        if (size > items.length) items = new Object[2 * size];
        in.readObjects(items, size);
    }
}
