package dev.tickwork.memory;

import java.lang.management.ManagementFactory;

/** Measures allocation on this thread. */
final class Garbage {
    private Garbage() {}

    /** Returns the bytes allocated by the quietest of several batches, so that the JVM's one-off work does not count. */
    static long of(Runnable action) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int batch = 0; batch < 6; batch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100; i++) action.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
