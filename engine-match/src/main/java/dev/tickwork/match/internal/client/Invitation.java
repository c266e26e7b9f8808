package dev.tickwork.match.internal.client;

import dev.tickwork.match.internal.wire.Message.Room;

/**
 * A room that has said what it plays.
 *
 * @param peerPort where other peers can reach this machine, or 0
 */
public record Invitation(Room room, int peerPort) {
    String role() {
        return room.isPeerToPeer() ? "host" : "server";
    }
}
