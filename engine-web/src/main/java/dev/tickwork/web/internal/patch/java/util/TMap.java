package dev.tickwork.web.internal.patch.java.util;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Mends how {@link Map}'s default methods treat null. */
@SuppressWarnings("unchecked") // A patch is its class.
public class TMap {
    private TMap() {}

    public @Nullable Object compute(Object key, BiFunction<Object, @Nullable Object, @Nullable Object> change) {
        Map<Object, Object> map = (Map<Object, Object>) this;
        Object value = change.apply(key, map.get(key));
        if (value == null) map.remove(key);
        else map.put(key, value);
        return value;
    }

    public @Nullable Object merge(Object key, Object value, BiFunction<Object, Object, @Nullable Object> join) {
        Map<Object, Object> map = (Map<Object, Object>) this;
        Objects.requireNonNull(value);
        Object old = map.get(key);
        Object joined = old == null ? value : join.apply(old, value);
        if (joined == null) map.remove(key);
        else map.put(key, joined);
        return joined;
    }
}
