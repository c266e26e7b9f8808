package dev.tickwork.zmq.internal.socket;

import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;

/** A link over real sockets. */
abstract class Connection implements Transport.Link {
    private final String address;

    // The world's thread alone uses these.
    final DelayLine outward;
    boolean forgotten;

    // The socket thread alone uses these.
    final DelayLine inward;
    boolean ended;

    Connection(String address, Lag lag) {
        this.address = address;
        outward = new DelayLine(lag);
        inward = new DelayLine(lag);
    }

    @Override
    public final String address() {
        return address;
    }

    /** Sends a message, on the socket thread. */
    abstract void write(byte[] message);

    /** Closes the connection, on the socket thread. */
    abstract void hangUp();
}
