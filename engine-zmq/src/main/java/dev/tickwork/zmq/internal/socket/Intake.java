package dev.tickwork.zmq.internal.socket;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Says when JeroMQ's I/O thread has time for another new connection, from any port. That thread reads no player's socket
 * for as long as connections keep being handed to it, so it needs gaps, however slow or busy the machine is.
 */
final class Intake {
    private static final int MAX_WAITING = 4;
    private static final long WAITING_PAUSE_NANOS = 1_000_000;

    /** Taking up connections gets one part in this many of the thread's time. */
    private static final int PARTS = 4;

    /** One stall of the whole process must not close the door for long. */
    private static final long MAX_REST_NANOS = 1_000_000_000;

    private final AtomicInteger waiting = new AtomicInteger();
    private volatile long readyAt = System.nanoTime();

    /** Returns how long to wait before asking again, or 0 if a connection may be handed over. */
    long nanosUntilReady(long now) {
        return Math.max(waiting.get() >= MAX_WAITING ? WAITING_PAUSE_NANOS : 0, readyAt - now);
    }

    void handedOver() {
        waiting.incrementAndGet();
    }

    /** Notes, on the I/O thread, the time that it spent in taking up one connection. */
    void takenUp(long began, long ended) {
        long owed = Math.max(0, readyAt - began) + PARTS * (ended - began);
        readyAt = began + Math.min(owed, ended - began + MAX_REST_NANOS);
        waiting.decrementAndGet();
    }
}
