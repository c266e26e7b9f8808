package dev.tickwork.zmq.internal.socket;

import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import java.net.InetSocketAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZMQ;
import zmq.Msg;
import zmq.ZError;

/** A ROUTER socket, which serves REQ and DEALER alike. It makes a link of each connection, and limits what each may send. */
final class Listener implements SocketThread.Endpoint {
    /** The time that a last message has to get out before its connection is shut. */
    private static final long PARTING_NANOS = 250_000_000;

    private final SocketThread socketThread;
    private final ZMQ.Socket socket;
    private final Acceptor acceptor;
    private final Lag lag;
    private final int messagesPerSecond;

    private final class Accepted extends Connection {
        final Acceptor.Entry entry;
        final RateLimit rateLimit = new RateLimit(messagesPerSecond);

        Accepted(Acceptor.Entry entry) {
            super(entry.address, lag);
            this.entry = entry;
        }

        @Override
        public boolean isGreeted() {
            return true;
        }

        void receive(List<Msg> frames) {
            if (frames.size() != 3 || frames.get(1).size() != 0) {
                cutOff("it sent a message that is not an empty frame and a body");
            } else if (!rateLimit.take()) {
                cutOff(rateLimit.excess());
            } else {
                socketThread.deliver(this, frames.get(2).data());
            }
        }

        private void cutOff(String reason) {
            write(Transport.dismissal(reason));
            socketThread.end(this, reason);
        }

        @Override
        void write(byte[] message) {
            // Raw sends, since a full queue and a vanished peer are routine here and should not throw.
            if (socket.base().send(new Msg(entry.routingId), ZMQ.SNDMORE | ZMQ.DONTWAIT)) {
                socket.base().send(new Msg(), ZMQ.SNDMORE | ZMQ.DONTWAIT);
                socket.base().send(new Msg(message), ZMQ.DONTWAIT);
            } else if (socket.base().errno() == ZError.EAGAIN && !entry.session.isBroken()) {
                socketThread.end(this, "it does not read what it is sent");
            }
        }

        @Override
        void hangUp() {
            socketThread.at(System.nanoTime() + PARTING_NANOS, () -> entry.shut(Transport.CLOSED));
        }
    }

    Listener(
            SocketThread socketThread, InetSocketAddress address, @Nullable Keys keys, Lag lag, int messagesPerSecond) {
        this.socketThread = socketThread;
        this.lag = lag;
        this.messagesPerSecond = messagesPerSecond;
        socket = socketThread.socket(Role.LISTENER.type);
        socket.setRouterMandatory(true);
        acceptor = new Acceptor(socketThread, socket, Role.LISTENER, address, keys, this::closed);
    }

    int port() {
        return acceptor.port();
    }

    @Override
    public ZMQ.Socket socket() {
        return socket;
    }

    @Override
    public void open() {
        acceptor.open();
    }

    @Override
    public void receive(List<Msg> frames) {
        Acceptor.Entry entry = acceptor.entry(frames.get(0).data());
        if (entry == null) {
            return;
        }
        if (entry.link == null) {
            entry.link = new Accepted(entry);
        }
        if (entry.link instanceof Accepted link && !link.ended) {
            link.receive(frames);
        }
    }

    private void closed(Acceptor.Entry entry, String reason) {
        // What it sent before it went still counts.
        socketThread.read(this);
        if (entry.link != null) {
            socketThread.end(entry.link, reason);
        }
    }

    @Override
    public void chores(long now) {
        acceptor.chores(now);
    }

    @Override
    public void close() {
        acceptor.close();
    }
}
