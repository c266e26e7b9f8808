package dev.tickwork.core.internal;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Measures the bytes that ticks allocate, for {@code --stats}. */
public final class GarbageMeter {
    /** Ticks left out while buffers grow to their working size. */
    public static final int WARM_UP_TICKS = 600;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private long atStart;
    private long bytes;
    private long ticks;

    public void start() {
        atStart = threads.getCurrentThreadAllocatedBytes();
    }

    public void stop(long tick, boolean inPlay) {
        if (inPlay && tick > WARM_UP_TICKS) {
            bytes += threads.getCurrentThreadAllocatedBytes() - atStart;
            ticks++;
        }
    }

    public long ticks() {
        return ticks;
    }

    public long bytes() {
        return bytes;
    }

    public long meanBytes() {
        return Math.round((double) bytes / Math.max(1, ticks));
    }
}
