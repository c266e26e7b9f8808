package dev.tickwork.match;

/**
 * A room that anyone at its hub, or on its local network, may find.
 *
 * <p>A later release may add components, and will keep this constructor.
 *
 * @param code the code at a hub, or the address on the local network
 * @param opener the name of the player who opened it, which may be empty
 * @param players the seats that are taken
 */
public record ListedRoom(
        String code, String opener, int players, int seats, boolean hasStarted, boolean needsPassword) {}
