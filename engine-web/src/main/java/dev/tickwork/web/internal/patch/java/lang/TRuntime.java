package dev.tickwork.web.internal.patch.java.lang;

/** Additions to {@link Runtime}. */
public final class TRuntime {
    private TRuntime() {}

    /** A browser tells a page no limit, and this is the JDK's answer for none. */
    public long maxMemory() {
        return Long.MAX_VALUE;
    }
}
