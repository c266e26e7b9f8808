package dev.tickwork.ui.internal.debug;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.spi.FrameStats;
import java.lang.management.ManagementFactory;

/** The figures of the latest frames. */
final class FrameHistory {
    /** How many frames are kept. */
    static final int LENGTH = 112;

    // The series. Times are in nanoseconds, and the four phases come first.
    static final int INPUT = 0;
    static final int STEP = 1;
    static final int DRAW = 2;
    static final int PRESENT = 3;
    static final int WHOLE = 4;
    static final int GARBAGE = 5;

    // Enough frames that a mean holds still long enough to be read.
    private static final int AVERAGED = 60;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final long[][] series = new long[GARBAGE + 1][LENGTH];
    private long frames = -1;
    private long lastNanos;
    private long lastBytes;

    /** Notes the frame that has just ended. The first call only starts the clock. */
    void record(FrameStats stats, long nanos) {
        long bytes = allocatedBytes();
        if (frames >= 0) {
            int at = (int) (frames % LENGTH);
            series[INPUT][at] = stats.inputNanos;
            series[STEP][at] = stats.stepNanos;
            series[DRAW][at] = stats.drawNanos;
            series[PRESENT][at] = stats.presentNanos;
            series[WHOLE][at] = nanos - lastNanos;
            series[GARBAGE][at] = bytes - lastBytes;
        }
        frames++;
        lastNanos = nanos;
        lastBytes = bytes;
    }

    /** A browser does not say what was allocated. */
    boolean countsGarbage() {
        return allocatedBytes() >= 0;
    }

    /** Returns all that the loop's thread has ever allocated. */
    long allocatedBytes() {
        return threads.getCurrentThreadAllocatedBytes();
    }

    /** Leaves the overlay's own garbage out of this frame. */
    void excuse(long bytes) {
        lastBytes += bytes;
    }

    /** Returns a figure of the frame so many before the last, or 0 if there was none. */
    long get(int which, int framesAgo) {
        return framesAgo < frames ? series[which][(int) ((frames - 1 - framesAgo) % LENGTH)] : 0;
    }

    double mean(int which) {
        double sum = 0;
        for (int ago = 0; ago < AVERAGED; ago++) {
            sum += (double) get(which, ago);
        }
        return sum / (double) Math.max(1, Math.min(frames, AVERAGED));
    }
}
