package dev.tickwork.net.internal.zmq;

import dev.tickwork.net.internal.wire.Encoder;
import dev.tickwork.net.internal.wire.Lag;
import dev.tickwork.net.internal.wire.Message.Refused;
import dev.tickwork.net.internal.wire.Transport;
import java.net.InetSocketAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZMQ;
import zmq.Msg;
import zmq.ZError;

/** A ROUTER socket, which serves REQ and DEALER alike. It makes a link of each connection, and limits what each may send. */
final class Listener implements Pump.Endpoint {
    /** The time that a last message has to get out before its connection is shut. */
    private static final long PARTING_NANOS = 250_000_000;

    private final Pump pump;
    private final ZMQ.Socket socket;
    private final Gate gate;
    private final Lag lag;
    private final int messagesPerSecond;

    private final class Accepted extends Connection {
        final Gate.Entry entry;
        final Allowance allowance = new Allowance(messagesPerSecond);

        Accepted(Gate.Entry entry) {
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
            } else if (!allowance.take()) {
                cutOff(allowance.excess());
            } else {
                pump.deliver(this, frames.get(2).data());
            }
        }

        private void cutOff(String reason) {
            write(Encoder.encode(new Refused("This machine was dropped because " + reason + ".")));
            pump.end(this, reason);
        }

        @Override
        void write(byte[] message) {
            // Raw sends, since a full queue and a vanished peer are routine here and should not throw.
            if (socket.base().send(new Msg(entry.routingId), ZMQ.SNDMORE | ZMQ.DONTWAIT)) {
                socket.base().send(new Msg(), ZMQ.SNDMORE | ZMQ.DONTWAIT);
                socket.base().send(new Msg(message), ZMQ.DONTWAIT);
            } else if (socket.base().errno() == ZError.EAGAIN && !entry.session.isBroken()) {
                pump.end(this, "it does not read what it is sent");
            }
        }

        @Override
        void hangUp() {
            pump.at(System.nanoTime() + PARTING_NANOS, () -> entry.shut(Transport.CLOSED));
        }
    }

    Listener(Pump pump, InetSocketAddress address, @Nullable Keys keys, Lag lag, int messagesPerSecond) {
        this.pump = pump;
        this.lag = lag;
        this.messagesPerSecond = messagesPerSecond;
        socket = pump.socket(Role.LISTENER.type);
        socket.setRouterMandatory(true);
        gate = new Gate(pump, socket, Role.LISTENER, address, keys, this::closed);
    }

    int port() {
        return gate.port();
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
    public void receive(List<Msg> frames) {
        Gate.Entry entry = gate.entry(frames.get(0).data());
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

    private void closed(Gate.Entry entry, String reason) {
        // What it sent before it went still counts.
        pump.read(this);
        if (entry.link != null) {
            pump.end(entry.link, reason);
        }
    }

    @Override
    public void chores(long now) {
        gate.chores(now);
    }

    @Override
    public void close() {
        gate.close();
    }
}
