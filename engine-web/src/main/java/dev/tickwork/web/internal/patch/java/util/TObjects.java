package dev.tickwork.web.internal.patch.java.util;

/** Mends {@link java.util.Objects}. */
public final class TObjects {
    private TObjects() {}

    public static long checkFromIndexSize(long from, long size, long length) {
        if (from < 0 || size < 0 || from > length || size > length - from) throw new IndexOutOfBoundsException();
        return from;
    }
}
