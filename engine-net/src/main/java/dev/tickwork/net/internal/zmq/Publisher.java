package dev.tickwork.net.internal.zmq;

import dev.tickwork.net.internal.wire.Lag;
import java.net.InetSocketAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZMQ;
import zmq.Msg;

/** The socket that a room publishes on. It skips messages for a subscriber that has fallen too far behind. */
final class Publisher implements Pump.Endpoint {
    private final ZMQ.Socket socket;
    private final Gate gate;
    final DelayLine outward;

    Publisher(Pump pump, InetSocketAddress address, @Nullable Keys keys, Lag lag) {
        socket = pump.socket(Role.PUBLISHER.type);
        gate = new Gate(pump, socket, Role.PUBLISHER, address, keys, (entry, reason) -> {});
        outward = new DelayLine(lag);
    }

    int port() {
        return gate.port();
    }

    int subscribers() {
        return gate.connections();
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
        gate.open();
    }

    @Override
    public void receive(List<Msg> frames) {}

    @Override
    public void chores(long now) {
        gate.chores(now);
    }

    @Override
    public void close() {
        gate.close();
    }
}
