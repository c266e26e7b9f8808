package dev.tickwork.web.internal.patch.java.util;

import org.jspecify.annotations.Nullable;

/** Declares what the patch of {@code LinkedHashMap} inherits. */
public class THashMap {
    THashMap() {}

    native @Nullable HashEntry entryByKey(Object key);

    static final class HashEntry {}
}
