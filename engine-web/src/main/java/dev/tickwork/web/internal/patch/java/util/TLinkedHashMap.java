package dev.tickwork.web.internal.patch.java.util;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Mends {@link java.util.LinkedHashMap}: in access order, a change that is not made is no access. */
@SuppressWarnings("unchecked") // A patch is its class.
public class TLinkedHashMap extends THashMap {
    private TLinkedHashMap() {}

    public boolean remove(Object key, Object value) {
        boolean held = holds(key, value);
        if (held) ((Map<Object, Object>) this).remove(key);
        return held;
    }

    public boolean replace(Object key, Object value, Object newValue) {
        boolean held = holds(key, value);
        if (held) ((Map<Object, Object>) this).put(key, newValue);
        return held;
    }

    public @Nullable Object computeIfPresent(Object key, BiFunction<Object, Object, Object> change) {
        return entryByKey(key) == null || holds(key, null) ? null : ((Map<Object, Object>) this).compute(key, change);
    }

    private boolean holds(Object key, @Nullable Object value) {
        return (Object) entryByKey(key) instanceof Map.Entry<?, ?> entry && Objects.equals(entry.getValue(), value);
    }
}
