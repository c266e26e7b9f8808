package dev.tickwork.zmq.internal.socket;

import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.Channel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.zeromq.SocketType;
import org.zeromq.ZMQ;
import zmq.Msg;

/** The thread that owns a transport's ZeroMQ sockets, and the queues between it and the world's thread. */
final class SocketThread {
    /** How long a connection that is closing has to send what is queued. */
    static final int LINGER_MILLIS = 150;

    private static final Logger LOG = LoggerFactory.getLogger(SocketThread.class);

    /** Past this, reading stops until the world has caught up, and TCP holds the senders back. */
    private static final long MAX_INBOX_BYTES = 16 << 20;

    private static final int BYTES_PER_ARRIVAL = 128;
    private static final int READS_PER_TURN = 512;
    private static final long CHORES_NANOS = 100_000_000;

    /** A message, or with none, the end of a link. */
    @SuppressWarnings("ArrayRecordComponent") // It is handed on once and never compared.
    record Arrival(Connection link, byte @Nullable [] message, String reason, long at) {}

    /** A socket, and what to do with what comes in. All calls are on the socket thread. */
    interface Endpoint {
        ZMQ.Socket socket();

        /** Begins to accept connections, or to make one. */
        default void open() {}

        /** Takes one whole message. */
        void receive(List<Msg> frames);

        /** Is called several times a second. */
        default void chores(long now) {}

        /** Ends its connections, just before the socket is closed. */
        default void close() {}
    }

    final Intake intake = new Intake();

    private final ZMQ.Context context = ZMQ.context(1);
    private final Selector selector;
    private final Thread thread = new Thread(this::run, "tickwork-net");
    private final Schedule<Runnable> tasks = new Schedule<>();
    private final Schedule<Arrival> inbox = new Schedule<>();
    private final AtomicLong inboxBytes = new AtomicLong();
    private final Map<Endpoint, SelectionKey> endpoints = new LinkedHashMap<>();
    private volatile boolean closing;
    private volatile @Nullable Throwable failure;

    SocketThread() {
        context.setUncaughtExceptionHandler((source, e) -> failure = e);
        context.setNotificationExceptionHandler((source, e) -> {
            // A connection's faults stop at its engine. After any other but a race to close, JeroMQ may be deaf.
            if (e instanceof CancelledKeyException
                    || e instanceof ClosedChannelException
                    || e instanceof ClosedSelectorException) {
                LOG.debug("In {}", source.getName(), e);
            } else {
                failure = e;
            }
        });
        try {
            selector = Selector.open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        thread.setDaemon(true);
        thread.start();
    }

    /** Makes a socket, which its maker may set up until it is {@link #add}ed. */
    ZMQ.Socket socket(SocketType type) {
        ZMQ.Socket socket = context.socket(type);
        socket.setLinger(LINGER_MILLIS);
        return socket;
    }

    /** Runs a task on the socket thread at a time on {@link System#nanoTime}. Any thread may call this. */
    void at(long nanos, Runnable task) {
        tasks.add(nanos, task);
        selector.wakeup();
    }

    void soon(Runnable task) {
        at(System.nanoTime(), task);
    }

    void add(Endpoint endpoint) {
        soon(() -> {
            endpoints.put(endpoint, watch(endpoint.socket().getFD(), SelectionKey.OP_READ, () -> {}));
            endpoint.open();
        });
    }

    /** Runs {@code onReady} whenever a channel is ready for these operations. */
    SelectionKey watch(SelectableChannel channel, int operations, Runnable onReady) {
        try {
            return channel.register(selector, operations, onReady);
        } catch (ClosedChannelException e) {
            throw new UncheckedIOException(e);
        }
    }

    void unwatch(SelectableChannel channel) {
        SelectionKey key = channel.keyFor(selector);
        if (key != null) {
            key.cancel();
        }
    }

    static void closeQuietly(@Nullable Channel channel) {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            LOG.debug("A channel did not close", e);
        }
    }

    void remove(Endpoint endpoint) {
        SelectionKey key = endpoints.remove(endpoint);
        if (key != null) {
            key.cancel();
            endpoint.close();
            endpoint.socket().close();
        }
    }

    void deliver(Connection link, byte[] message) {
        inboxBytes.addAndGet(message.length + BYTES_PER_ARRIVAL);
        long at = link.inward.next();
        inbox.add(at, new Arrival(link, message, "", at));
    }

    /** Closes a link and tells the world, after every message that came before. */
    void end(Connection link, String reason) {
        if (!link.ended) {
            link.ended = true;
            link.hangUp();
            long at = link.inward.next();
            inbox.add(at, new Arrival(link, null, reason, at));
        }
    }

    /** Returns the next arrival that is due by {@code now}, on the world's thread. */
    @Nullable
    Arrival poll(long now) {
        Throwable cause = failure;
        if (cause != null) {
            throw new TickworkException("A network thread died, so the match cannot go on: " + cause, cause);
        }
        Arrival arrival = inbox.poll(now);
        byte[] message = arrival == null ? null : arrival.message();
        if (message != null) {
            inboxBytes.addAndGet(-message.length - BYTES_PER_ARRIVAL);
        }
        return arrival;
    }

    /** Reads a bounded number of messages, and returns whether more may be waiting. */
    boolean read(Endpoint endpoint) {
        ZMQ.Socket socket = endpoint.socket();
        for (int i = 0; i < READS_PER_TURN; i++) {
            SelectionKey key = endpoints.get(endpoint);
            if (key == null) {
                return false;
            }
            // Asking for the events clears the signal that woke the selector. It also makes a ROUTER begin a message,
            // which must then be read at once, before its connection can be closed.
            boolean hasRoom = inboxBytes.get() <= MAX_INBOX_BYTES;
            key.interestOps(hasRoom ? SelectionKey.OP_READ : 0);
            if (!hasRoom || (socket.getEvents() & ZMQ.Poller.POLLIN) == 0) {
                return false;
            }
            List<Msg> frames = new ArrayList<>(3);
            for (Msg frame; (frame = socket.recvMsg(ZMQ.DONTWAIT)) != null; ) {
                frames.add(frame);
                if (!frame.hasMore()) {
                    endpoint.receive(frames);
                    break;
                }
            }
        }
        return true;
    }

    private void run() {
        try {
            for (long chores = System.nanoTime(); !closing; ) {
                runTasks(System.nanoTime());
                boolean busy = false;
                long now = System.nanoTime();
                boolean choresDue = now - chores >= 0;
                chores = choresDue ? now + CHORES_NANOS : chores;
                for (Endpoint endpoint : List.copyOf(endpoints.keySet())) {
                    busy |= read(endpoint);
                    if (choresDue) {
                        endpoint.chores(now);
                    }
                }
                await(busy ? 0 : Math.min(chores - now, tasks.nanosUntilNext(System.nanoTime())));
            }
            // A goodbye that is still being delayed on purpose goes at once.
            runTasks(System.nanoTime() + TimeUnit.MINUTES.toNanos(1));
        } catch (IOException | RuntimeException | Error e) {
            failure = e;
        } finally {
            shutDown();
        }
    }

    private void runTasks(long until) {
        for (Runnable task; (task = tasks.poll(until)) != null; ) {
            task.run();
        }
    }

    private void await(long nanos) throws IOException {
        if (nanos <= 0) {
            selector.selectNow();
        } else {
            selector.select(Math.max(1, (nanos + 500_000) / 1_000_000));
        }
        for (SelectionKey key : selector.selectedKeys()) {
            if (key.isValid()) {
                ((Runnable) key.attachment()).run();
            }
        }
        selector.selectedKeys().clear();
    }

    private void shutDown() {
        List.copyOf(endpoints.keySet()).forEach(this::remove);
        try {
            selector.close();
        } catch (IOException e) {
            LOG.debug("A selector did not close", e);
        }
        context.term();
    }

    /** Begins to send what is queued and end the threads. */
    void close() {
        closing = true;
        selector.wakeup();
    }

    /** Waits for the thread to end, for no time at all if {@code millis} is 0, and returns whether it has. */
    boolean awaitEnd(long millis) {
        try {
            TimeUnit.MILLISECONDS.timedJoin(thread, millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return !thread.isAlive();
    }
}
