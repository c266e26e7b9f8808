package dev.tickwork.match.spi;

import dev.tickwork.match.spi.Transport.Link;

/**
 * A {@link Transport}'s second channel, on which a room tells its members of protocol 1 of each final tick. It may skip messages for
 * a member that falls behind. Without one, they travel on each member's own link.
 */
public interface Feed {
    /** Returns the number, from 1 to 65,535, by which members find a room's feed. */
    int feedPort();

    /** Returns whether anyone may be listening. Only protocol 1 uses a feed, and its hashes cost time on every tick. */
    default boolean hasSubscribers() {
        return true;
    }

    /** Sends to every subscriber that keeps up. */
    void publish(byte[] message);

    /** Connects to the room's feed. */
    Link subscribe(int feedPort, Lag lag);
}
