package dev.tickwork.memory;

import dev.tickwork.memory.internal.Resetter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Makes objects like new again, as a {@link Pool} does, for a container that stores them itself in numbered slots. It
 * is not state. Not thread-safe.
 *
 * @param <T> the recycled class
 */
public final class Recycler<T> {
    private static final @Nullable Object[] NO_PARTS = {};

    private final Class<T> type;
    private final Resetter resetter;
    private final boolean remembersParts;

    /** Two arrays a slot: the parts that are state, then the caches. */
    private @Nullable Object[][] parts = {};

    /** Creates one for a class with a no-argument constructor that builds the same thing every time. */
    public Recycler(Class<T> type) {
        this.type = type;
        resetter = new Resetter(type);
        remembersParts = resetter.partCount(false) + resetter.partCount(true) > 0;
    }

    /** Returns whether a class is mutable and has a no-argument constructor, running none of its code. */
    public static boolean accepts(Class<?> type) {
        try {
            Resetter.checkPoolable(type);
            return true;
        } catch (IllegalArgumentException unfit) {
            return false;
        }
    }

    /** Constructs an object for a slot, in place of any earlier one. */
    public T create(int slot) {
        Object fresh = resetter.create();
        if (remembersParts) {
            if (2 * slot >= parts.length) parts = Arrays.copyOf(parts, 4 * slot + 2);
            parts[2 * slot] = resetter.partsOf(fresh, false);
            parts[2 * slot + 1] = resetter.partsOf(fresh, true);
        }
        return type.cast(fresh);
    }

    /** Resets the object last created for a slot, and the objects that its constructor made, without garbage. */
    public void reset(int slot, T object) {
        if (resetter.tryResetFlat(object)) return;
        if (remembersParts) resetter.reset(object, parts[2 * slot], parts[2 * slot + 1]);
        else resetter.reset(object, NO_PARTS, NO_PARTS);
    }
}
