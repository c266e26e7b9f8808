package dev.tickwork.web.internal.standin.java.lang.management;

/** What a browser tells of its memory, which is nothing. */
public final class TManagementFactory {
    private TManagementFactory() {}

    public static TThreadMXBean getThreadMXBean() {
        return (dev.tickwork.web.internal.standin.com.sun.management.TThreadMXBean) () -> -1;
    }
}
