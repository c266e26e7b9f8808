package dev.tickwork.core;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Measures the bytes that ticks allocate, for {@code --stats}. */
final class GarbageMeter {
    /** Ticks left out while buffers grow to their working size. */
    static final int WARM_UP_TICKS = 600;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private long atStart;
    private long bytes;
    private long ticks;

    void start() {
        atStart = threads.getCurrentThreadAllocatedBytes();
    }

    void stop(long tick, boolean inPlay) {
        if (inPlay && tick > WARM_UP_TICKS) {
            bytes += threads.getCurrentThreadAllocatedBytes() - atStart;
            ticks++;
        }
    }

    long ticks() {
        return ticks;
    }

    long bytes() {
        return bytes;
    }

    long meanBytes() {
        return Math.round((double) bytes / Math.max(1, ticks));
    }
}
