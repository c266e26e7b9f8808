package dev.tickwork.net.internal.zmq;

import dev.tickwork.net.internal.wire.Lag;
import java.net.InetAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zeromq.SocketType;
import org.zeromq.ZMQ;
import zmq.Msg;

/** The socket that a room publishes on. It skips messages for a subscriber that has fallen too far behind. */
final class Publisher implements Pump.Endpoint {
    private static final int QUEUE_LENGTH = 1024;

    // Enough for a handshake with encryption. A subscriber has nothing else to say but a few short topics.
    private static final int MAX_FRAME_BYTES = 512;
    private static final int FLOOD_FRAMES = 256;

    private final ZMQ.Socket socket;
    private final Gate gate;
    final DelayLine outward;

    Publisher(Pump pump, InetAddress address, int port, @Nullable Keys keys, Lag lag) {
        // To subscribers it is a PUB, but a PUB would keep whatever else they send for ever.
        socket = pump.socket(SocketType.XPUB);
        socket.setHWM(QUEUE_LENGTH);
        socket.setMaxMsgSize(MAX_FRAME_BYTES);
        gate = new Gate(socket, address, port, keys, pump::soon, entry -> {});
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
    public void receive(List<Msg> frames) {}

    @Override
    public void chores(long now) {
        // Nothing says who is flooding. Members get their ticks in replies until they have subscribed again.
        if (gate.isFlooded(FLOOD_FRAMES)) {
            gate.entries().forEach(Gate.Entry::shut);
        }
    }
}
