package dev.tickwork.match.internal.client;

import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Version2.Opening;
import org.jspecify.annotations.Nullable;

/**
 * A room that has said what it plays, or that this machine is to open at a hub.
 *
 * @param version the protocol that the room answered in
 * @param peerPort where other peers can reach this machine, or 0
 * @param opening what this machine must tell the relay first, or null if it did not open the room
 */
public record Invitation(
        Room room, int version, int peerPort, @Nullable Opening opening) {
    String role() {
        return switch (room.kind()) {
            case SERVER -> "server";
            case HOST -> "host";
            case RELAY -> "hub";
        };
    }
}
