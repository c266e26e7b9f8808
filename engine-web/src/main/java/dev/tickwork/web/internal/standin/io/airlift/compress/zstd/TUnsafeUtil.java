package dev.tickwork.web.internal.standin.io.airlift.compress.zstd;

import dev.tickwork.web.internal.standin.sun.misc.TUnsafe;

/** Where Aircompressor gets its access to memory. */
final class TUnsafeUtil {
    public static final TUnsafe UNSAFE = new TUnsafe();

    private TUnsafeUtil() {}
}
