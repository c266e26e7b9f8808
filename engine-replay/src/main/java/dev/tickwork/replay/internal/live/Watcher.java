package dev.tickwork.replay.internal.live;

import java.util.concurrent.atomic.AtomicBoolean;

/** Polls a class folder and the data files on a thread of its own, and says when a compiler has finished with it. */
final class Watcher implements AutoCloseable {
    private static final long POLL_MILLIS = 100;

    private final AtomicBoolean changed = new AtomicBoolean();
    private final ClassFolder folder;
    private final DataChanges data = new DataChanges();
    private final Thread thread;

    Watcher(ClassFolder folder) {
        this.folder = folder;
        long first = folder.stamp() + data.count();
        thread = new Thread(() -> watch(first), "tickwork-watch");
        thread.setDaemon(true);
        thread.start();
    }

    ClassFolder folder() {
        return folder;
    }

    private void watch(long first) {
        long reported = first;
        long previous = first;
        try {
            while (true) {
                Thread.sleep(POLL_MILLIS);
                long classes = folder.stamp();
                long stamp = classes + data.count();
                // Two equal readings in a row mean that the writing has stopped.
                if (classes != 0 && stamp != reported && stamp == previous) {
                    reported = stamp;
                    changed.set(true);
                }
                previous = stamp;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns true once for each finished change. */
    boolean takeChange() {
        return changed.getAndSet(false);
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
