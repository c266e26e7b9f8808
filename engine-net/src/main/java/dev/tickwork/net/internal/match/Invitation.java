package dev.tickwork.net.internal.match;

import dev.tickwork.net.internal.wire.Message.Room;

/**
 * A room that has said what it plays, and the way to it.
 *
 * @param peerPort where other peers can reach this machine, or 0
 */
public record Invitation(Room room, String address, int port, int peerPort) {
    String role() {
        return room.isPeerToPeer() ? "host" : "server";
    }

    String where() {
        return where(address, port);
    }

    /** Returns an address and a port as {@code --join} takes them. */
    public static String where(String address, int port) {
        return (address.contains(":") ? "[" + address + "]" : address) + ":" + port;
    }
}
