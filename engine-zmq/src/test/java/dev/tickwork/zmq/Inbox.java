package dev.tickwork.zmq;

import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import dev.tickwork.zmq.internal.socket.Keys;
import dev.tickwork.zmq.internal.socket.Sockets;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A transport on loopback, and all that it has heard. */
final class Inbox implements Transport.Receiver, AutoCloseable {
    final Sockets transport;
    final List<byte[]> messages = new ArrayList<>();
    final List<Link> senders = new ArrayList<>();
    final Map<Link, String> closed = new HashMap<>();

    Inbox(Keys keys) {
        transport = new Sockets(InetAddress.getLoopbackAddress(), keys, Lag.NONE, 60);
    }

    @Override
    public void received(Link link, byte[] message, long ageNanos) {
        messages.add(message);
        senders.add(link);
    }

    @Override
    public void closed(Link link, String reason) {
        closed.put(link, reason);
    }

    void await(BooleanSupplier condition) {
        Running.await(() -> {
            transport.poll(this);
            return condition.getAsBoolean();
        });
    }

    /** Waits for a link to end, and returns why it did. */
    String awaitEnd(Link link) {
        await(() -> closed.containsKey(link));
        return closed.get(link);
    }

    @Override
    public void close() {
        transport.close();
        transport.awaitClosed(900);
    }
}
