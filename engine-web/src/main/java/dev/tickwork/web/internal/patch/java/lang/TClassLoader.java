package dev.tickwork.web.internal.patch.java.lang;

import org.jspecify.annotations.Nullable;

/** Additions to {@link ClassLoader}. */
public final class TClassLoader {
    private TClassLoader() {}

    /** Returns the loader of the class library's classes, which have none here. */
    public static @Nullable ClassLoader getPlatformClassLoader() {
        return null;
    }
}
