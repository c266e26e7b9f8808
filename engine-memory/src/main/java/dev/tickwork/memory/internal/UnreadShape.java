package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateWriter;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something a pooled object owns that can be reset without reading it: a lambda, which never changes, or a JDK
 * collection that starts empty. A pool can hold these even where a snapshot cannot.
 */
final class UnreadShape extends NodeShape {
    UnreadShape(Class<?> type) {
        super(type, false);
    }

    static boolean covers(Object object) {
        if (object.getClass().isHidden()) return true;
        boolean empty = (object instanceof Collection<?> collection && collection.isEmpty())
                || (object instanceof Map<?, ?> map && map.isEmpty());
        return empty && Reflection.isJdk(object.getClass());
    }

    @Override
    void capture(Object object, Tape out) {}

    @Override
    void restore(Object object, Tape in) {
        if (object instanceof Collection<?> collection && !collection.isEmpty()) collection.clear();
        if (object instanceof Map<?, ?> map && !map.isEmpty()) map.clear();
    }

    @Override
    Object create(Tape in, @Nullable Object blueprint) {
        throw Refusals.of(type);
    }

    @Override
    void describe(Object object, StateWriter out) {}
}
