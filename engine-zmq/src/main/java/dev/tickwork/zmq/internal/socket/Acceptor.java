package dev.tickwork.zmq.internal.socket;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.zmq.internal.Addresses;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.zeromq.ZMQ;

/**
 * Accepts a port's TCP connections for a ZeroMQ socket, limits their number, and closes those that never speak. One I/O
 * thread serves newcomers and players alike, so a connection that it has no time for waits here.
 */
final class Acceptor {
    static final int MAX_CONNECTIONS = 256;

    private static final int BACKLOG = 256;
    private static final int ACCEPTS_PER_TURN = 16;

    // With a password, each handshake costs the I/O thread milliseconds of curve25519, even if its sender has none.
    private static final int SEALED_PER_SECOND = 25;
    private static final int SEALED_BURST = 32;

    /** Connections that were opened at leisure could otherwise all begin their handshakes at once. */
    private static final int MAX_SEALED_HANDSHAKES = 64;

    private static final int MAX_QUEUED = 64;

    private static final long MUTE_NANOS = 5_000_000_000L;

    /** A handshake with a password and a first message take four and a half round trips. */
    private static final long STRANGER_NANOS = 10_000_000_000L;

    /** One TCP connection. */
    final class Entry {
        final byte[] routingId =
                ByteBuffer.allocate(Long.BYTES).putLong(++lastId).array();
        final String address;
        final long acceptedAt = System.nanoTime();
        final GuardedSession session;

        @Nullable
        Connection link;

        Entry(String address) {
            this.address = address;
            session =
                    GuardedSession.open(socket, role, keys, routingId, reason -> socketThread.soon(() -> shut(reason)));
        }

        boolean isStranger() {
            return role == Role.LISTENER ? link == null : !session.guard.shookHands();
        }

        void shut(String reason) {
            if (entry(routingId) != null) {
                onClosed.accept(this, reason);
                entries.remove(ByteBuffer.wrap(routingId));
                connections = entries.size();
                session.close(0);
            }
        }
    }

    private final SocketThread socketThread;
    private final ZMQ.Socket socket;
    private final Role role;
    private final @Nullable Keys keys;
    private final BiConsumer<Entry, String> onClosed;
    private final ServerSocketChannel server;

    /** By routing id, oldest first. */
    private final Map<ByteBuffer, Entry> entries = new LinkedHashMap<>();

    /** Accepted, and not handed to the I/O thread yet. The newest goes first, so nobody waits behind a flood. */
    private final Deque<SocketChannel> queued = new ArrayDeque<>();

    private final RateLimit sealedAccepts = new RateLimit(SEALED_PER_SECOND, SEALED_BURST);
    private volatile int connections;
    private long lastId;
    private boolean paused;
    private @Nullable SelectionKey accepting;

    /** Binds, or closes the socket and throws. {@code onClosed} hears why each connection ended. */
    Acceptor(
            SocketThread socketThread,
            ZMQ.Socket socket,
            Role role,
            InetSocketAddress address,
            @Nullable Keys keys,
            BiConsumer<Entry, String> onClosed) {
        this.socketThread = socketThread;
        this.socket = socket;
        this.role = role;
        this.keys = keys;
        this.onClosed = onClosed;
        ServerSocketChannel opened = null;
        try {
            opened = ServerSocketChannel.open();
            opened.bind(address, BACKLOG).configureBlocking(false);
            server = opened;
        } catch (IOException | UnsupportedAddressTypeException e) {
            SocketThread.closeQuietly(opened);
            socket.close();
            String cause = e instanceof IOException ? String.valueOf(e.getMessage()) : "this machine has no IPv6";
            throw new MatchException(
                    MatchException.Reason.PORT_UNAVAILABLE,
                    "Cannot listen on "
                            + Addresses.format(address.getAddress().getHostAddress(), address.getPort()) + ": "
                            + (cause.contains("in use")
                                    ? "the port is in use. Choose another, or 0 for any free one"
                                    : cause)
                            + ".",
                    e);
        }
    }

    int port() {
        return server.socket().getLocalPort();
    }

    /** Any thread may ask. */
    int connections() {
        return connections;
    }

    @Nullable
    Entry entry(byte[] routingId) {
        return entries.get(ByteBuffer.wrap(routingId));
    }

    void open() {
        accepting = socketThread.watch(server, SelectionKey.OP_ACCEPT, this::accept);
    }

    private void accept() {
        try {
            for (int i = 0; i < ACCEPTS_PER_TURN; i++) {
                // Without a password the wait is short, so the system's backlog can hold the rest.
                if (paused && keys == null) {
                    listenFor(0);
                    return;
                }
                SocketChannel channel = server.accept();
                if (channel == null) {
                    return;
                }
                queued.addLast(channel);
                if (queued.size() > MAX_QUEUED) {
                    SocketThread.closeQuietly(queued.removeFirst());
                }
                admitQueued();
            }
        } catch (IOException e) {
            // The process may be out of file descriptors, and to try again at once would spin.
            LoggerFactory.getLogger(Acceptor.class).debug("A connection was not accepted", e);
            listenFor(0);
        }
    }

    private void admitQueued() {
        while (!paused && !queued.isEmpty()) {
            long delay =
                    Math.max(socketThread.intake.nanosUntilReady(System.nanoTime()), sealedAccepts.nanosUntilNext());
            if (delay > 0) {
                paused = true;
                socketThread.at(System.nanoTime() + delay, this::resume);
            } else {
                admit(queued.removeLast());
            }
        }
    }

    private void resume() {
        paused = false;
        listenFor(SelectionKey.OP_ACCEPT);
        admitQueued();
    }

    private void admit(SocketChannel channel) {
        InetAddress from = channel.socket().getInetAddress();
        Entry entry = new Entry(from.getHostAddress());
        entries.put(ByteBuffer.wrap(entry.routingId), entry);
        connections = entries.size();
        try {
            entry.session.attach(channel, socketThread.intake);
        } catch (IOException e) {
            SocketThread.closeQuietly(channel);
            entry.shut(Transport.CLOSED);
        }
        if (keys != null) {
            sealedAccepts.take();
            limitHandshakes();
        }
        if (entries.size() > MAX_CONNECTIONS) {
            // The oldest stranger goes, so that idle connections cannot lock a player out.
            entries.values().stream()
                    .filter(Entry::isStranger)
                    .findFirst()
                    .orElse(entry)
                    .shut("there are too many connections");
        }
    }

    private void limitHandshakes() {
        List<Entry> unproven = entries.values().stream()
                .filter(entry -> !entry.session.guard.shookHands())
                .toList();
        if (unproven.size() > MAX_SEALED_HANDSHAKES) {
            unproven.get(0).shut("there are too many connections");
        }
    }

    void chores(long now) {
        listenFor(SelectionKey.OP_ACCEPT);
        for (Entry entry : List.copyOf(entries.values())) {
            long patience = entry.session.hasHeard() ? STRANGER_NANOS : MUTE_NANOS;
            if (entry.isStranger() && now - entry.acceptedAt > patience) {
                entry.shut("it said nothing");
            }
        }
    }

    private void listenFor(int operations) {
        if (accepting != null && accepting.isValid()) {
            accepting.interestOps(operations);
        }
    }

    void close() {
        SocketThread.closeQuietly(server);
        queued.forEach(SocketThread::closeQuietly);
        queued.clear();
        entries.values().forEach(entry -> entry.session.close(SocketThread.LINGER_MILLIS));
        entries.clear();
    }
}
