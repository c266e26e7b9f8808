package dev.tickwork.net.internal.zmq;

import dev.tickwork.net.internal.wire.Lag;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZMQ;
import zmq.Msg;

/** A DEALER or a SUB socket with one connection. Once that has been lost the link ends, and its owner makes a new one. */
final class Dialler extends Connection implements Pump.Endpoint {
    private static final long RETRY_NANOS = 50_000_000;

    /** Far more than the slowest link that is worth playing on needs. */
    private static final long HANDSHAKE_NANOS = 20_000_000_000L;

    private final Pump pump;
    private final ZMQ.Socket socket;
    private final int port;
    private final @Nullable Allowance allowance;
    private final GuardedSession session;

    /** The connection while it is being made. Once it is, JeroMQ has it. */
    private @Nullable SocketChannel connecting;

    private @Nullable Long connectedAt;

    /** {@code allowance} limits the rate of the other end's messages, or is null for no limit. */
    Dialler(
            Pump pump,
            Role role,
            String address,
            int port,
            @Nullable Keys keys,
            Lag lag,
            @Nullable Allowance allowance) {
        super(address, lag);
        this.pump = pump;
        this.port = port;
        this.allowance = allowance;
        socket = pump.socket(role.type);
        if (role == Role.TO_FEED) {
            socket.subscribe(ZMQ.SUBSCRIPTION_ALL);
        }
        session = GuardedSession.open(socket, role, keys, new byte[0], reason -> pump.soon(() -> broke(reason)));
        // This makes the socket take up its queue, so that messages can wait there for the connection.
        socket.getEvents();
        pump.add(this);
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
                pump.watch(channel, SelectionKey.OP_CONNECT, () -> finishConnecting(channel));
            }
        } catch (IOException e) {
            retry();
        } catch (IllegalArgumentException e) {
            pump.end(this, "its address cannot be used");
        }
    }

    private void finishConnecting(SocketChannel channel) {
        try {
            if (channel.finishConnect()) {
                pump.unwatch(channel);
                session.attach(channel);
                connecting = null;
                connectedAt = System.nanoTime();
            }
        } catch (IOException e) {
            retry();
        }
    }

    private void retry() {
        Pump.closeQuietly(connecting);
        pump.at(System.nanoTime() + RETRY_NANOS, this::open);
    }

    private void broke(String reason) {
        pump.read(this);
        pump.end(this, reason);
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
        if (allowance == null || allowance.take()) {
            pump.deliver(this, frames.get(frames.size() - 1).data());
        } else {
            pump.end(this, allowance.excess());
        }
    }

    @Override
    public void chores(long now) {
        if (connectedAt != null && !session.guard.shookHands() && now - connectedAt > HANDSHAKE_NANOS) {
            pump.end(this, "it never finished its greeting");
        }
    }

    @Override
    void write(byte[] message) {
        boolean queued = socket.sendMsg(new Msg(), ZMQ.SNDMORE | ZMQ.DONTWAIT) && socket.send(message, ZMQ.DONTWAIT);
        // A broken session is about to end the link with its own reason, after the last messages that came.
        if (!queued && !session.isBroken()) {
            pump.end(this, "it does not read what it is sent");
        }
    }

    @Override
    void hangUp() {
        pump.remove(this);
    }

    @Override
    public void close() {
        ended = true;
        Pump.closeQuietly(connecting);
        session.close(Pump.LINGER_MILLIS);
    }
}
