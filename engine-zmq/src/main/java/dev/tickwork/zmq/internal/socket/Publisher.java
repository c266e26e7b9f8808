package dev.tickwork.zmq.internal.socket;

import dev.tickwork.match.spi.Lag;
import java.net.InetSocketAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZMQ;
import zmq.Msg;

/** The socket that a room publishes on. It skips messages for a subscriber that has fallen too far behind. */
final class Publisher implements SocketThread.Endpoint {
    private final ZMQ.Socket socket;
    private final Acceptor acceptor;
    final DelayLine outward;

    Publisher(SocketThread socketThread, InetSocketAddress address, @Nullable Keys keys, Lag lag) {
        socket = socketThread.socket(Role.PUBLISHER.type);
        acceptor = new Acceptor(socketThread, socket, Role.PUBLISHER, address, keys, (entry, reason) -> {});
        outward = new DelayLine(lag);
    }

    int port() {
        return acceptor.port();
    }

    int subscribers() {
        return acceptor.connections();
    }

    void write(byte[] message) {
        socket.send(message, ZMQ.DONTWAIT);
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
    public void receive(List<Msg> frames) {}

    @Override
    public void chores(long now) {
        acceptor.chores(now);
    }

    @Override
    public void close() {
        acceptor.close();
    }
}
