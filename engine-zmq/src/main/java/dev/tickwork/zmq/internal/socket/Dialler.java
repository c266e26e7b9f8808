package dev.tickwork.zmq.internal.socket;

import dev.tickwork.match.spi.Lag;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZMQ;
import zmq.Msg;

/** A DEALER or a SUB socket with one connection. Once that has been lost the link ends, and its owner makes a new one. */
final class Dialler extends Connection implements SocketThread.Endpoint {
    private static final long RETRY_NANOS = 50_000_000;

    /** Far more than the slowest link that is worth playing on needs. */
    private static final long HANDSHAKE_NANOS = 20_000_000_000L;

    private final SocketThread socketThread;
    private final ZMQ.Socket socket;
    private final int port;
    private final @Nullable RateLimit rateLimit;
    private final GuardedSession session;

    /** The connection while it is being made. Once it is, JeroMQ has it. */
    private @Nullable SocketChannel connecting;

    private @Nullable Long connectedAt;

    /** {@code rateLimit} limits the rate of the other end's messages, or is null for no limit. */
    Dialler(
            SocketThread socketThread,
            Role role,
            String address,
            int port,
            @Nullable Keys keys,
            Lag lag,
            @Nullable RateLimit rateLimit) {
        super(address, lag);
        this.socketThread = socketThread;
        this.port = port;
        this.rateLimit = rateLimit;
        socket = socketThread.socket(role.type);
        if (role == Role.TO_FEED) {
            socket.subscribe(ZMQ.SUBSCRIPTION_ALL);
        }
        session =
                GuardedSession.open(socket, role, keys, new byte[0], reason -> socketThread.soon(() -> broke(reason)));
        // This makes the socket take up its queue, so that messages can wait there for the connection.
        socket.getEvents();
        socketThread.add(this);
    }

    @Override
    public void open() {
        if (ended) {
            return;
        }
        try {
            SocketChannel channel = SocketChannel.open();
            connecting = channel;
            channel.configureBlocking(false);
            if (channel.connect(new InetSocketAddress(address(), port))) {
                finishConnecting(channel);
            } else {
                socketThread.watch(channel, SelectionKey.OP_CONNECT, () -> finishConnecting(channel));
            }
        } catch (IOException e) {
            retry();
        } catch (IllegalArgumentException e) {
            socketThread.end(this, "its address cannot be used");
        }
    }

    private void finishConnecting(SocketChannel channel) {
        try {
            if (channel.finishConnect()) {
                socketThread.unwatch(channel);
                session.attach(channel, socketThread.intake);
                connecting = null;
                connectedAt = System.nanoTime();
            }
        } catch (IOException e) {
            retry();
        }
    }

    private void retry() {
        SocketThread.closeQuietly(connecting);
        socketThread.at(System.nanoTime() + RETRY_NANOS, this::open);
    }

    private void broke(String reason) {
        socketThread.read(this);
        socketThread.end(this, reason);
    }

    @Override
    public boolean isGreeted() {
        return session.hasHeard();
    }

    @Override
    public ZMQ.Socket socket() {
        return socket;
    }

    @Override
    public void receive(List<Msg> frames) {
        frames.forEach(session.guard::read);
        if (rateLimit == null || rateLimit.take()) {
            socketThread.deliver(this, frames.get(frames.size() - 1).data());
        } else {
            socketThread.end(this, rateLimit.excess());
        }
    }

    @Override
    public void chores(long now) {
        if (connectedAt != null && !session.guard.shookHands() && now - connectedAt > HANDSHAKE_NANOS) {
            socketThread.end(this, "it never finished its greeting");
        }
    }

    @Override
    void write(byte[] message) {
        boolean queued = socket.sendMsg(new Msg(), ZMQ.SNDMORE | ZMQ.DONTWAIT) && socket.send(message, ZMQ.DONTWAIT);
        // A broken session is about to end the link with its own reason, after the last messages that came.
        if (!queued && !session.isBroken()) {
            socketThread.end(this, "it does not read what it is sent");
        }
    }

    @Override
    void hangUp() {
        socketThread.remove(this);
    }

    @Override
    public void close() {
        ended = true;
        SocketThread.closeQuietly(connecting);
        session.close(SocketThread.LINGER_MILLIS);
    }
}
