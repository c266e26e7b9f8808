package dev.tickwork.match.spi;

/** A platform's way to reach a hub: QUIC or WebTransport, and a WebSocket where UDP is blocked. */
public interface Dialler {
    /** Begins to connect, without blocking, and gives up within ten seconds. Half of the lag is added each way. */
    Connection dial(HubAddress address, Lag lag);

    /** Blocks for a few milliseconds, while a program that is ending says goodbye. Returns false if it cannot wait. */
    default boolean pause() {
        return false;
    }
}
