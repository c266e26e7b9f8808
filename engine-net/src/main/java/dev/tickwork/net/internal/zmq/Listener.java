package dev.tickwork.net.internal.zmq;

import dev.tickwork.net.internal.wire.Encoder;
import dev.tickwork.net.internal.wire.Lag;
import dev.tickwork.net.internal.wire.Message;
import dev.tickwork.net.internal.wire.Message.Refused;
import java.net.InetAddress;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zeromq.SocketType;
import org.zeromq.ZMQ;
import zmq.Msg;
import zmq.ZError;
import zmq.io.Metadata;

/** A ROUTER socket, which serves REQ and DEALER alike. It makes a link of each connection, and limits what each may send. */
final class Listener implements Pump.Endpoint {
    private static final int QUEUE_LENGTH = 1024;
    private static final int BURST = 2000;
    private static final int FLOOD_FRAMES = 4096;
    private static final long STRANGER_NANOS = 10_000_000_000L;
    private static final long QUIET_NANOS = 300_000_000;

    /** The time that a last message has to get out before its connection is shut. */
    private static final long PARTING_NANOS = 250_000_000;

    /** What CURVE adds to a frame. */
    private static final int SEAL_BYTES = 33;

    private final Pump pump;
    private final ZMQ.Socket socket;
    private final Gate gate;
    private final Lag lag;
    private final int messagesPerSecond;

    /** A client chooses its routing id and can copy another's, but ZeroMQ makes one metadata object per connection. */
    private final IdentityHashMap<Metadata, Accepted> links = new IdentityHashMap<>();

    private final class Accepted extends Connection {
        final Gate.Entry entry;
        final byte[] routingId;
        double allowance = BURST;

        Accepted(Gate.Entry entry, byte[] routingId) {
            super(entry.address, lag);
            this.entry = entry;
            this.routingId = routingId;
        }

        @Override
        public boolean isGreeted() {
            return true;
        }

        @Override
        void write(byte[] message) {
            // Raw sends, since a full queue and a vanished peer are routine here and should not throw.
            if (socket.base().send(new Msg(routingId), ZMQ.SNDMORE | ZMQ.DONTWAIT)) {
                socket.base().send(new Msg(), ZMQ.SNDMORE | ZMQ.DONTWAIT);
                socket.base().send(new Msg(message), ZMQ.DONTWAIT);
            } else if (socket.base().errno() == ZError.EAGAIN) {
                pump.end(this, "it does not read what it is sent");
            }
        }

        @Override
        void hangUp() {
            pump.at(System.nanoTime() + PARTING_NANOS, entry::shut);
        }
    }

    Listener(Pump pump, InetAddress address, int port, @Nullable Keys keys, Lag lag, int messagesPerSecond) {
        this.pump = pump;
        this.lag = lag;
        this.messagesPerSecond = messagesPerSecond;
        socket = pump.socket(SocketType.ROUTER);
        socket.setRouterMandatory(true);
        socket.setHWM(QUEUE_LENGTH);
        socket.setMaxMsgSize(Message.MAX_REQUEST_BYTES + (keys == null ? 0 : SEAL_BYTES));
        gate = new Gate(socket, address, port, keys, pump::soon, this::closed);
    }

    int port() {
        return gate.port();
    }

    @Override
    public ZMQ.Socket socket() {
        return socket;
    }

    @Override
    public void receive(List<Msg> frames) {
        gate.explain(frames.size() - 1);
        Accepted link = linkOf(frames);
        if (link == null || link.ended) {
            return;
        }
        long now = System.nanoTime();
        link.allowance = Math.min(BURST, link.allowance + (now - link.entry.lastHeard) * 1e-9 * messagesPerSecond) - 1;
        link.entry.lastHeard = now;
        if (frames.size() != 3 || frames.get(1).size() != 0) {
            cutOff(link, "it sent a message that is not an empty frame and a body");
        } else if (link.allowance < 0) {
            cutOff(link, "it sent more than " + messagesPerSecond + " messages a second");
        } else {
            pump.deliver(link, frames.get(2).data());
        }
    }

    private void cutOff(Accepted link, String reason) {
        link.write(Encoder.encode(new Refused("This machine was dropped because " + reason + ".")));
        pump.end(link, reason);
    }

    private @Nullable Accepted linkOf(List<Msg> frames) {
        Metadata metadata = frames.get(frames.size() - 1).getMetadata();
        Accepted link = links.get(metadata);
        String from = link != null || metadata == null ? null : metadata.get(Metadata.PEER_ADDRESS);
        Gate.Entry entry = from == null ? null : gate.entry(from);
        if (entry != null && entry.link == null) {
            link = new Accepted(entry, frames.get(0).data());
            entry.link = link;
            links.put(metadata, link);
        }
        return link;
    }

    private void closed(Gate.Entry entry) {
        // What it sent before it went still counts.
        pump.read(this);
        Connection link = entry.link;
        if (link != null) {
            links.values().remove(link);
            pump.end(link, "its connection closed");
        }
    }

    @Override
    public void chores(long now) {
        // Whoever sends a message without end finishes none, so it is among the quiet. The others connect again.
        boolean flooded = gate.isFlooded(FLOOD_FRAMES);
        for (Gate.Entry entry : gate.entries()) {
            long quiet = now - entry.lastHeard;
            if (entry.link == null ? flooded || quiet > STRANGER_NANOS : flooded && quiet > QUIET_NANOS) {
                entry.shut();
            }
        }
    }
}
