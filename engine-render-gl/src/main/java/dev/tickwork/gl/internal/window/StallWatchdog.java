package dev.tickwork.gl.internal.window;

import dev.tickwork.core.spi.Platform;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A thread that does the loop's work while the loop's own thread is stuck in a call to the system. The two never work at
 * once, and each sees all that the other wrote.
 *
 * <p>GLFW's callbacks cannot do this job: a title bar that is held still, or an open window menu, sets off none.
 */
public final class StallWatchdog implements AutoCloseable {
    private static final long DONE = -1;

    // It steps in after one to two of these, which at 60 Hz is before the loop would drop ticks.
    private static final long WATCH_NANOS = 31_000_000;

    private @Nullable Thread thread;
    private volatile boolean closed;

    // Guarded by this.
    private long calls;
    private @Nullable LongSupplier work;
    private @Nullable Throwable failure;

    /**
     * Runs {@code call}, which must leave alone all that the work touches. If the work threw meanwhile, so does this.
     *
     * @param work does one slice and returns the nanoseconds until the next, or a negative number if there is none
     */
    public void cover(Runnable call, LongSupplier work) {
        if (thread == null) {
            thread = new Thread(this::watch, "tickwork-stall-watchdog");
            thread.setDaemon(true);
            thread.start();
        }
        leave(work);
        try {
            call.run();
        } finally {
            comeBack();
        }
    }

    private synchronized void leave(LongSupplier workToDo) {
        calls++;
        work = workToDo;
    }

    private synchronized void comeBack() {
        work = null;
        if (failure instanceof Error error) throw error;
        if (failure instanceof RuntimeException exception) throw exception;
        if (failure != null) throw new IllegalStateException(failure);
    }

    private void watch() {
        while (!closed) {
            long call = latestCall();
            for (long nanos = WATCH_NANOS; nanos >= 0; nanos = workDuring(call)) {
                Platform.standard().sleep(nanos);
            }
        }
    }

    private synchronized long latestCall() {
        return calls;
    }

    private synchronized long workDuring(long call) {
        if (work == null || calls != call || failure != null) {
            return DONE;
        }
        try {
            return work.getAsLong();
        } catch (Throwable e) {
            failure = e;
            return DONE;
        }
    }

    /** Lets the thread end. It does no work outside {@link #cover}, so there is nothing to wait for. */
    @Override
    public void close() {
        closed = true;
    }
}
