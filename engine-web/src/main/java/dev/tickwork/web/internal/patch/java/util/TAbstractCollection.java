package dev.tickwork.web.internal.patch.java.util;

import java.lang.reflect.Array;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Mends {@link java.util.AbstractCollection}. */
public class TAbstractCollection {
    private TAbstractCollection() {}

    /** Clears only the place after the last element. */
    public @Nullable Object[] toArray(@Nullable Object[] room) {
        Collection<?> elements = (Collection<?>) this;
        int size = elements.size();
        @Nullable
        Object[] array = room.length < size
                ? (Object[]) Array.newInstance(room.getClass().getComponentType(), size)
                : room;
        int at = 0;
        for (Object element : elements) array[at++] = element;
        if (at < array.length) array[at] = null;
        return array;
    }
}
