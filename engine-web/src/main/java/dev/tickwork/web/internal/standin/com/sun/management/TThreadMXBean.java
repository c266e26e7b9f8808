package dev.tickwork.web.internal.standin.com.sun.management;

/** The count of what a thread has allocated. */
public interface TThreadMXBean extends dev.tickwork.web.internal.standin.java.lang.management.TThreadMXBean {
    /** Returns -1, as a JVM does that keeps no count. */
    long getCurrentThreadAllocatedBytes();
}
