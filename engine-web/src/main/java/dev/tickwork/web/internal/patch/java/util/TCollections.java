package dev.tickwork.web.internal.patch.java.util;

import java.util.List;

/** Mends {@link java.util.Collections}. */
public final class TCollections {
    private TCollections() {}

    public static void rotate(List<?> list, int distance) {
        if (!list.isEmpty()) original$rotate(list, distance);
    }

    private static native void original$rotate(List<?> list, int distance);
}
