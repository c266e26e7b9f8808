package dev.tickwork.match.spi;

import dev.tickwork.match.spi.Transport.Link;

/**
 * A {@link Transport}'s second channel, on which a room tells every member of each final tick. It may skip messages for
 * a member that falls behind. Without one, they travel on each member's own link.
 */
public interface Feed {
    /** Returns the number, from 1 to 65,535, by which members find a room's feed. */
    int feedPort();

    /** Sends to every subscriber that keeps up. */
    void publish(byte[] message);

    /** Connects to the room's feed. */
    Link subscribe(int feedPort, Lag lag);
}
