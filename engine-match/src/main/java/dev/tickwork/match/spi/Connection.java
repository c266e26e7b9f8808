package dev.tickwork.match.spi;

import dev.tickwork.match.MatchException;

/**
 * An encrypted connection to a hub or an online server, which a platform supplies through a {@link Dialler}. It can be
 * used at once: what is sent while it connects waits. Calls come from the loop, and none may block.
 */
public interface Connection {
    /** Hears what has arrived. */
    interface Listener {
        /** A message or a datagram, which has waited {@code ageNanos} on this machine. */
        void received(byte[] message, long ageNanos);

        /**
         * The last call, after all that arrived. The reason is {@code BAD_ADDRESS}, {@code UNREACHABLE} or {@code
         * UNTRUSTED} if it never opened, and otherwise {@code CONNECTION_LOST}.
         */
        void closed(MatchException.Reason reason);
    }

    /** Queues a message, which arrives whole and in order. It is not empty, and the caller does not change it. */
    void send(byte[] message);

    /** Returns whether it is open and carries datagrams, which a WebSocket does not. */
    boolean hasDatagrams();

    void sendDatagram(byte[] message);

    void poll(Listener listener);

    /** Gives up connecting, or closes once what was sent has gone. */
    void close();
}
