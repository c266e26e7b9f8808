package dev.tickwork.memory.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds an object's node in a {@link Mirror}, by identity. Every answer is checked against the mirror's objects, so the
 * entry of a node that was removed does no harm, and stays until the table is next rebuilt.
 */
final class NodeIndex {
    private final Pages.OfObjects objects;
    private final @Nullable Object[] before = new Object[Pages.SIZE];

    /** Open addressing, at most half full. 0 is empty. */
    private int[] entries = new int[8192];

    private int used;
    private int[] returned = new int[1024];

    NodeIndex(Pages.OfObjects objects) {
        this.objects = objects;
    }

    /** Returns the object's node, or 0. */
    int find(Object object) {
        return entries[placeOf(object)];
    }

    private int placeOf(Object object) {
        @Nullable Object[] known = objects.values;
        int mask = entries.length - 1;
        int at = System.identityHashCode(object) & mask;
        while (entries[at] != 0 && known[entries[at]] != object) at = (at + 1) & mask;
        return at;
    }

    void add(int node) {
        if (2 * used >= entries.length) rebuild();
        insert(node);
    }

    private void insert(int node) {
        Object object = objects.values[node];
        if (object == null) return;
        int at = placeOf(object);
        if (entries[at] == 0) used++;
        entries[at] = node;
    }

    private void rebuild() {
        int count = 0;
        for (Object object : objects.values) {
            if (object != null) count++;
        }
        if (3L * count > entries.length) entries = new int[Integer.highestOneBit(3 * count) << 1];
        else Arrays.fill(entries, 0);
        used = 0;
        for (int node = 0; node < objects.values.length; node++) insert(node);
    }

    /** Restores the objects, and indexes those that come back. */
    void restore(Pages.@Nullable Page[] table) {
        int count = 0;
        for (int page = 0; page < objects.pageCount(); page++) {
            if (!objects.differs(page, table)) continue;
            int start = page << Pages.SHIFT;
            System.arraycopy(objects.values, start, before, 0, Pages.SIZE);
            objects.restore(page, table);
            for (int i = 0; i < Pages.SIZE; i++) {
                Object object = objects.values[start + i];
                if (object == before[i] || object == null) continue;
                if (count == returned.length) returned = Arrays.copyOf(returned, Tape.roomFor(count));
                returned[count++] = start + i;
            }
            Arrays.fill(before, null);
        }
        // Not sooner, since an object that changes its node is at both while only some pages are back.
        for (int i = 0; i < count; i++) add(returned[i]);
    }
}
