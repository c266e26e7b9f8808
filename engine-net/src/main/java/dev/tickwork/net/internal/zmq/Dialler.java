package dev.tickwork.net.internal.zmq;

import dev.tickwork.net.internal.match.Invitation;
import dev.tickwork.net.internal.wire.Lag;
import dev.tickwork.net.internal.wire.Message;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.zeromq.SocketType;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;
import org.zeromq.ZMonitor;
import zmq.Msg;

/** A DEALER or a SUB socket with one connection. Once that has been lost the link ends, and its owner makes a new one. */
final class Dialler extends Connection implements Pump.Endpoint {
    private static final int QUEUE_LENGTH = 1024;
    private static final int RETRY_MILLIS = 50;

    /** JeroMQ now and then overlooks a connection that it has just made, and only this time-out recovers it. */
    private static final int HANDSHAKE_MILLIS = 1000;

    private final Pump pump;
    private final ZMQ.Socket socket;
    private final boolean isFeed;
    private volatile boolean greeted;

    Dialler(Pump pump, SocketType type, String address, int port, @Nullable Keys keys, Lag lag) {
        super(address, lag);
        this.pump = pump;
        isFeed = type == SocketType.SUB;
        socket = pump.socket(type);
        socket.setIPv6(address.contains(":"));
        socket.setHWM(QUEUE_LENGTH);
        socket.setMaxMsgSize(Message.MAX_REPLY_BYTES);
        socket.setMsgAllocationHeapThreshold(0);
        socket.setReconnectIVL(RETRY_MILLIS);
        socket.setHandshakeIvl(HANDSHAKE_MILLIS);
        if (isFeed) {
            socket.subscribe(ZMQ.SUBSCRIPTION_ALL);
        } else {
            // The ids that a ROUTER gives out are consecutive, so a stranger could take the next one first.
            socket.setIdentity(UUID.randomUUID().toString().getBytes(StandardCharsets.US_ASCII));
        }
        if (keys != null) {
            keys.secureDialler(socket);
        }
        socket.setEventHook(
                event -> {
                    greeted = event.getEvent() == ZMonitor.Event.HANDSHAKE_PROTOCOL;
                    if (!greeted) {
                        pump.soon(this::disconnected);
                    }
                },
                ZMQ.EVENT_HANDSHAKE_PROTOCOL | ZMQ.EVENT_DISCONNECTED);
        pump.add(this);
        pump.soon(() -> {
            try {
                socket.connect("tcp://" + Invitation.where(address, port));
            } catch (ZMQException | IllegalArgumentException e) {
                pump.end(this, "its address cannot be used");
            }
        });
    }

    private void disconnected() {
        pump.read(this);
        pump.end(this, "its connection closed");
    }

    @Override
    public boolean isGreeted() {
        return greeted;
    }

    @Override
    public ZMQ.Socket socket() {
        return socket;
    }

    @Override
    public void receive(List<Msg> frames) {
        pump.deliver(this, frames.get(frames.size() - 1).data());
    }

    @Override
    void write(byte[] message) {
        if (!socket.sendMsg(new Msg(), ZMQ.SNDMORE | ZMQ.DONTWAIT) || !socket.send(message, ZMQ.DONTWAIT)) {
            pump.end(this, "it does not read what it is sent");
        }
    }

    @Override
    void hangUp() {
        pump.remove(this);
    }
}
