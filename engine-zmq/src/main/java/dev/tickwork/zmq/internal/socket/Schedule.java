package dev.tickwork.zmq.internal.socket;

import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** A queue between two threads whose items come out at their times, and in order where times are equal. */
final class Schedule<T> {
    private record Entry<T>(long at, long order, T item) {}

    private final PriorityQueue<Entry<T>> queue = new PriorityQueue<>(
            (a, b) -> a.at() != b.at() ? Long.signum(a.at() - b.at()) : Long.compare(a.order(), b.order()));
    private long added;

    synchronized void add(long at, T item) {
        queue.add(new Entry<>(at, added++, item));
    }

    /** Returns the next item that is due by {@code now}, or null. */
    synchronized @Nullable T poll(long now) {
        return nanosUntilNext(now) <= 0 ? queue.remove().item() : null;
    }

    synchronized long nanosUntilNext(long now) {
        Entry<T> next = queue.peek();
        return next == null ? Long.MAX_VALUE : next.at() - now;
    }
}
