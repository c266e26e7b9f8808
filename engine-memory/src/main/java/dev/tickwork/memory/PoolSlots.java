package dev.tickwork.memory;

import dev.tickwork.memory.internal.IdentityIndex;
import dev.tickwork.memory.internal.Resetter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@link Pool}'s objects, which never change slot, and what it takes to find and reset each. */
final class PoolSlots {
    private static final @Nullable Object[] NO_PARTS = {};

    @Nullable
    Object[] objects = {};

    /** For each slot, an array of the objects that its constructor put in assignable places. These are state. */
    private @Nullable Object[] parts = {};

    /** The same for transient places. */
    private @Nullable Object[] cacheParts = {};

    private final IdentityIndex index = new IdentityIndex(0);

    /** Null in a loaded pool until the first acquire, so that loading runs no code of the pooled class for it. */
    private @Nullable Resetter resetter;

    void grow(int room) {
        objects = Arrays.copyOf(objects, room);
        parts = Arrays.copyOf(parts, room);
        cacheParts = Arrays.copyOf(cacheParts, room);
    }

    void fill(Class<?> type, int count) {
        Resetter maker = resetter(type);
        maker.warmUp();
        index.clear(count);
        for (int slot = 0; slot < count; slot++) create(maker, slot);
        index.extend(objects, count);
    }

    /** Makes the object for the first slot that has none. */
    void append(Class<?> type, int slot) {
        create(resetter(type), slot);
        index.extend(objects, slot + 1);
    }

    private void create(Resetter maker, int slot) {
        Object fresh = maker.create();
        objects[slot] = fresh;
        if (maker.partCount(false) > 0) parts[slot] = maker.partsOf(fresh, false);
        if (maker.partCount(true) > 0) cacheParts[slot] = maker.partsOf(fresh, true);
    }

    void reset(Class<?> type, int slot, Object object) {
        Resetter maker = resetter(type);
        if (maker.tryResetFlat(object)) return;
        maker.reset(
                object, partsAt(parts, slot, maker.partCount(false)), partsAt(cacheParts, slot, maker.partCount(true)));
    }

    private static @Nullable Object[] partsAt(@Nullable Object[] all, int slot, int count) {
        if (count == 0) return NO_PARTS;
        if (all[slot] instanceof Object[] known && known.length == count && known.getClass() == Object[].class) {
            return known;
        }
        Object[] unknown = new Object[count];
        all[slot] = unknown;
        return unknown;
    }

    private Resetter resetter(Class<?> type) {
        if (resetter == null) resetter = new Resetter(type);
        return resetter;
    }

    /** Returns the object's slot, or -1. */
    int find(Object object) {
        return index.find(objects, object);
    }

    /** Starts again from the first {@code count} objects, and returns whether they are all distinct. */
    boolean reindex(int count) {
        Arrays.fill(objects, count, objects.length, null);
        index.clear(count);
        for (int slot = 0; slot < count; slot++) {
            if (index.find(objects, objects[slot]) >= 0) return false;
            index.extend(objects, slot + 1);
        }
        return true;
    }

    void writeParts(StateWriter out, int count) {
        int written = count;
        while (written > 0 && parts[written - 1] == null) written--;
        out.writeInt("partCount", written);
        out.writeObjects("parts", parts, written);
    }

    void readParts(StateReader in, int count) {
        int written = in.readCount();
        if (written > count) throw new IllegalArgumentException("this pool has parts for objects that it lacks");
        in.readObjects(parts, written);
        Arrays.fill(parts, written, count, null);
    }
}
