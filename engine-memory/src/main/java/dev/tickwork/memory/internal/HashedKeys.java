package dev.tickwork.memory.internal;

import dev.tickwork.memory.Handle;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds a set or map against the saved contents that a tape has selected, and refills it from them. */
final class HashedKeys {
    private static final ClassValue<Boolean> PLAIN = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            if (isLeaf(type)) return true;
            if (type.isRecord()) {
                for (RecordComponent component : type.getRecordComponents()) {
                    if (!isLeaf(component.getType())) return false;
                }
                return true;
            }
            try {
                return type.getMethod("hashCode").getDeclaringClass() == Object.class
                        && type.getMethod("equals", Object.class).getDeclaringClass() == Object.class;
            } catch (NoSuchMethodException | LinkageError e) {
                return false; // One of its methods may name a class that is absent.
            }
        }
    };

    private HashedKeys() {}

    /** Whether a key of this class keeps its hash code whatever happens to the state. */
    static boolean isPlain(Class<?> type) {
        return PLAIN.get(type);
    }

    private static boolean isLeaf(Class<?> type) {
        return type == String.class
                || type == Class.class
                || Primitive.of(type) != null
                || Enum.class.isAssignableFrom(type)
                || Handle.class.isAssignableFrom(type);
    }

    static int size(Object collection) {
        return collection instanceof Map<?, ?> map ? map.size() : ((Collection<?>) collection).size();
    }

    /** Whether it has the very same keys in the same order, and values too if asked. It runs no code of theirs. */
    static boolean holds(Object collection, Tape in, boolean valuesToo) {
        int count = in.refsLeft();
        boolean isMap = collection instanceof Map;
        if (size(collection) * (isMap ? 2 : 1) != count) return false;
        @Nullable
        Object[] now =
                isMap ? in.borrowEntries((Map<?, ?>) collection).refs : in.borrowElements((Collection<?>) collection);
        boolean same = true;
        for (int i = 0; i < count && same; i += isMap && !valuesToo ? 2 : 1) same = now[i] == in.refs[in.refAt + i];
        Arrays.fill(now, 0, count, null);
        return same;
    }

    /** Whether each key lies where the collection looks for it, which one whose fields were put back may not. */
    static boolean findsAll(Object collection, Tape in) {
        try {
            for (int ref = in.refAt; ref < in.refEnd; ref += collection instanceof Map ? 2 : 1) {
                if (!contains(collection, in.refs[ref])) return false;
            }
            return true;
        } catch (RuntimeException notReady) {
            return false;
        }
    }

    private static boolean contains(Object collection, @Nullable Object key) {
        return collection instanceof Map<?, ?> map ? map.containsKey(key) : ((Set<?>) collection).contains(key);
    }

    /** Returns whether every key went in. One that equals an earlier key does not. */
    static boolean refill(Object collection, Tape in) {
        if (collection instanceof Map<?, ?> map) map.clear();
        else ((Set<?>) collection).clear();
        boolean complete = true;
        while (in.refsLeft() > 0) {
            Object key = in.takeRef();
            Object value = collection instanceof Map ? in.takeRef() : null;
            complete &= add(collection, key, value);
        }
        return complete;
    }

    @SuppressWarnings("unchecked") // Keys go back only into the collection they came from.
    private static boolean add(Object collection, @Nullable Object key, @Nullable Object value) {
        if (!(collection instanceof Map)) return ((Set<@Nullable Object>) collection).add(key);
        Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) collection;
        int size = map.size();
        map.put(key, value);
        return map.size() > size;
    }
}
