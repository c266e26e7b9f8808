package dev.tickwork.match.spi;

import dev.tickwork.match.spi.Transport.Link;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Transport}'s direct links between the peers of a hosted match. Without them, a peer learns the others' input
 * from the host's final ticks, which is slower.
 */
public interface Mesh {
    /** Accepts other peers' links. Returns a number up to 65,535 that they dial, or 0 if they could not reach this machine. */
    int listenForPeers();

    /** On the host, returns the address by which one member can dial another, or null if it cannot. */
    @Nullable
    String route(Link caller, Link callee);

    /** Connects to a peer. The address is the host's word for a {@link #route}; if it is not one, this returns null. */
    @Nullable
    Link dialPeer(String address, int peerPort, Lag lag);
}
