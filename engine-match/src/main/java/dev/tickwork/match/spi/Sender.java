package dev.tickwork.match.spi;

import dev.tickwork.match.spi.Transport.Link;

/** The sending half of a {@link Transport}, which is all that a {@link Relay} needs. No call may block or call back. */
public interface Sender {
    /** The largest datagram, in bytes. */
    int MAX_DATAGRAM_BYTES = 1100;

    /** Queues a message, which the caller does not change afterwards. A link that has closed loses it. */
    void send(Link link, byte[] message);

    /**
     * Sends a message of at most {@link #MAX_DATAGRAM_BYTES} that may be lost or repeated, and may overtake others. The
     * other end receives it like any message. Only a link that {@link Link#hasDatagrams} is given any.
     */
    default void sendDatagram(Link link, byte[] message) {
        send(link, message);
    }

    /** Closes a link once what was sent has gone. Nothing more is heard of it. */
    void drop(Link link);
}
