package dev.tickwork.net;

import dev.tickwork.net.internal.wire.Lag;
import dev.tickwork.net.internal.wire.Transport;
import dev.tickwork.net.internal.wire.Transport.Link;
import dev.tickwork.net.internal.zmq.Keys;
import dev.tickwork.net.internal.zmq.ZmqTransport;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A transport on loopback, and all that it has heard. */
final class Ear implements Transport.Receiver, AutoCloseable {
    final Transport transport;
    final List<byte[]> messages = new ArrayList<>();
    final List<Link> senders = new ArrayList<>();
    final Map<Link, String> closed = new HashMap<>();

    Ear(Keys keys) {
        transport = new ZmqTransport(InetAddress.getLoopbackAddress(), keys, Lag.NONE, 60);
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
    }
}
