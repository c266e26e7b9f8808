package dev.tickwork.zmq.internal.socket;

import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.zeromq.SocketType;
import org.zeromq.ZMQ;
import zmq.Msg;

/** One machine's ZeroMQ sockets on TCP, which live on a thread of their own. The methods do what {@link Transport}'s do. */
public final class Sockets implements AutoCloseable {
    private final SocketThread socketThread = new SocketThread();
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
    public Sockets(InetAddress bound, @Nullable Keys keys, Lag lag, int ticksPerSecond) {
        this.bound = bound;
        this.keys = keys;
        this.lag = lag;
        // An honest client sends one message a tick, and up to 83 more a second while it is catching up.
        messagesPerSecond = 200 + 2 * ticksPerSecond;
        if (keys != null) {
            ZMQ.Socket zap = socketThread.socket(SocketType.ROUTER);
            zap.bind(Keys.ZAP_ENDPOINT);
            socketThread.add(new SocketThread.Endpoint() {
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

    /** Accepts connections on a port, or on any free one for 0, and returns the port. */
    public int listen(int port) {
        Listener listener =
                new Listener(socketThread, new InetSocketAddress(bound, port), keys, lag, messagesPerSecond);
        socketThread.add(listener);
        return listener.port();
    }

    public int openFeed(int port) {
        publisher = new Publisher(socketThread, new InetSocketAddress(bound, port), keys, lag);
        socketThread.add(publisher);
        return publisher.port();
    }

    public Link dial(String address, int port, Lag added) {
        return new Dialler(socketThread, Role.TO_ROOM, address, port, keys, added, null);
    }

    /** Connects to another peer, who may send no more than it could to this machine's own port. */
    public Link dialPeer(String address, int port, Lag added) {
        return new Dialler(socketThread, Role.TO_PEER, address, port, keys, added, new RateLimit(messagesPerSecond));
    }

    public Link subscribe(String address, int port, Lag added) {
        return new Dialler(socketThread, Role.TO_FEED, address, port, keys, added, null);
    }

    public void send(Link link, byte[] message) {
        Connection connection = (Connection) link;
        if (!connection.forgotten) {
            bytesSent += message.length;
            socketThread.at(connection.outward.next(), () -> {
                if (!connection.ended) {
                    connection.write(message);
                }
            });
        }
    }

    public boolean hasSubscribers() {
        return publisher != null && publisher.subscribers() > 0;
    }

    public void publish(byte[] message) {
        Publisher feed = Objects.requireNonNull(publisher, "There is no feed");
        bytesSent += (long) message.length * feed.subscribers();
        socketThread.at(feed.outward.next(), () -> feed.write(message));
    }

    public void drop(Link link) {
        Connection connection = (Connection) link;
        if (!connection.forgotten) {
            connection.forgotten = true;
            socketThread.at(connection.outward.next(), () -> socketThread.end(connection, "this machine hung up"));
        }
    }

    public void poll(Transport.Receiver receiver) {
        // Only what had come by now, so that no flood can keep the world's thread here.
        long now = System.nanoTime();
        for (SocketThread.Arrival arrival; (arrival = socketThread.poll(now)) != null; ) {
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

    public long bytesSent() {
        return bytesSent;
    }

    public long bytesReceived() {
        return bytesReceived;
    }

    /** Begins to send what is queued and end the threads. */
    @Override
    public void close() {
        socketThread.close();
    }

    /** Waits for the threads to end after {@link #close}, which frees the ports. Returns whether they have. */
    public boolean awaitClosed(long millis) {
        return socketThread.awaitEnd(millis);
    }
}
