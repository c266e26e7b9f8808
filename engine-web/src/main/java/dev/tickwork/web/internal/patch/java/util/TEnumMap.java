package dev.tickwork.web.internal.patch.java.util;

import org.jspecify.annotations.Nullable;

/** Mends {@link java.util.EnumMap}. */
public class TEnumMap {
    private final Class<?> keyType;

    private TEnumMap(Class<?> keyType) {
        this.keyType = keyType;
    }

    /** Refuses a key in the JDK's words, from which the engine learns an empty map's key type. */
    public @Nullable Object put(Enum<?> key, @Nullable Object value) {
        if (key.getDeclaringClass() != keyType)
            throw new ClassCastException(key.getDeclaringClass() + " != " + keyType);
        return original$put(key, value);
    }

    private native @Nullable Object original$put(Enum<?> key, @Nullable Object value);
}
