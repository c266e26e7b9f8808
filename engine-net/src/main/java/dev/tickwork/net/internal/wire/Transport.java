package dev.tickwork.net.internal.wire;

/** One machine's connections, used from the thread that owns the world. No call blocks. */
public interface Transport extends AutoCloseable {
    /** The reason given for a link that closed with no fault to name. */
    String CLOSED = "its connection closed";

    /** One connection. It delivers every message in order until it reports that it closed; only a feed may skip. */
    interface Link {
        /** Returns the other end's numeric address. */
        String address();

        /** Returns whether the other end has begun its greeting, though it may not have answered yet. */
        boolean isGreeted();
    }

    /** Hears what has arrived. */
    interface Receiver {
        /** {@code ageNanos} is how long the message has waited on this machine. */
        void received(Link link, byte[] message, long ageNanos);

        /** The link is gone, other than by {@link #drop}. The reason completes "dropped because ...". */
        void closed(Link link, String reason);
    }

    /** Accepts connections on a port, or on any free one for 0, and returns the port. */
    int listen(int port);

    /** Accepts subscribers on a port, or on any free one for 0, and returns the port. */
    int openFeed(int port);

    /** Connects to a listening port, trying until it is there. */
    Link dial(String address, int port, Lag lag);

    /** Connects to another peer, who may send no more than it could to this machine's own port. */
    default Link dialPeer(String address, int port, Lag lag) {
        return dial(address, port, lag);
    }

    /** Connects to a feed. */
    Link subscribe(String address, int port, Lag lag);

    void send(Link link, byte[] message);

    /** Sends to every subscriber that keeps up. */
    void publish(byte[] message);

    /** Closes a link once what was sent has gone. Nothing more is heard of it. */
    void drop(Link link);

    /** Hands over all that has arrived. */
    void poll(Receiver receiver);

    /** Returns the bytes of all messages sent, counting a published one for each subscriber. */
    long bytesSent();

    long bytesReceived();

    @Override
    void close();
}
