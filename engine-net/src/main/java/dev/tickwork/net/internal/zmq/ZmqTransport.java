package dev.tickwork.net.internal.zmq;

import dev.tickwork.net.internal.wire.Lag;
import dev.tickwork.net.internal.wire.Transport;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.zeromq.SocketType;
import org.zeromq.ZMQ;
import zmq.Msg;

/** The transport over JeroMQ and TCP. Its sockets live on a thread of their own. */
public final class ZmqTransport implements Transport {
    private final Pump pump = new Pump();
    private final InetAddress bound;
    private final @Nullable Keys keys;
    private final Lag lag;
    private final int messagesPerSecond;
    private @Nullable Publisher publisher;
    private long bytesSent;
    private long bytesReceived;

    /**
     * @param bound the address to listen on
     * @param keys what secures every socket, or null for none
     * @param lag what is added to the connections that others make to this one
     */
    public ZmqTransport(InetAddress bound, @Nullable Keys keys, Lag lag, int ticksPerSecond) {
        this.bound = bound;
        this.keys = keys;
        this.lag = lag;
        // An honest client sends one message a tick, and up to 83 more a second while it is catching up.
        messagesPerSecond = 200 + 2 * ticksPerSecond;
        if (keys != null) {
            ZMQ.Socket zap = pump.socket(SocketType.ROUTER);
            zap.bind(Keys.ZAP_ENDPOINT);
            pump.add(new Pump.Endpoint() {
                @Override
                public ZMQ.Socket socket() {
                    return zap;
                }

                @Override
                public void receive(List<Msg> frames) {
                    keys.answer(frames.stream().map(Msg::data).toList(), zap);
                }
            });
        }
    }

    @Override
    public int listen(int port) {
        Listener listener = new Listener(pump, new InetSocketAddress(bound, port), keys, lag, messagesPerSecond);
        pump.add(listener);
        return listener.port();
    }

    @Override
    public int openFeed(int port) {
        publisher = new Publisher(pump, new InetSocketAddress(bound, port), keys, lag);
        pump.add(publisher);
        return publisher.port();
    }

    @Override
    public Link dial(String address, int port, Lag added) {
        return new Dialler(pump, Role.TO_ROOM, address, port, keys, added, null);
    }

    @Override
    public Link dialPeer(String address, int port, Lag added) {
        return new Dialler(pump, Role.TO_PEER, address, port, keys, added, new Allowance(messagesPerSecond));
    }

    @Override
    public Link subscribe(String address, int port, Lag added) {
        return new Dialler(pump, Role.TO_FEED, address, port, keys, added, null);
    }

    @Override
    public void send(Link link, byte[] message) {
        Connection connection = (Connection) link;
        if (!connection.forgotten) {
            bytesSent += message.length;
            pump.at(connection.outward.next(), () -> {
                if (!connection.ended) {
                    connection.write(message);
                }
            });
        }
    }

    @Override
    public void publish(byte[] message) {
        Publisher feed = Objects.requireNonNull(publisher, "There is no feed");
        bytesSent += (long) message.length * feed.subscribers();
        pump.at(feed.outward.next(), () -> feed.write(message));
    }

    @Override
    public void drop(Link link) {
        Connection connection = (Connection) link;
        if (!connection.forgotten) {
            connection.forgotten = true;
            pump.at(connection.outward.next(), () -> pump.end(connection, "this machine hung up"));
        }
    }

    @Override
    public void poll(Receiver receiver) {
        // Only what had come by now, so that no flood can keep the world's thread here.
        long now = System.nanoTime();
        for (Pump.Arrival arrival; (arrival = pump.poll(now)) != null; ) {
            Connection link = arrival.link();
            byte[] message = arrival.message();
            if (link.forgotten) {
                continue;
            }
            if (message == null) {
                link.forgotten = true;
                receiver.closed(link, arrival.reason());
            } else {
                bytesReceived += message.length;
                receiver.received(link, message, now - arrival.at());
            }
        }
    }

    @Override
    public long bytesSent() {
        return bytesSent;
    }

    @Override
    public long bytesReceived() {
        return bytesReceived;
    }

    @Override
    public void close() {
        pump.close();
    }
}
