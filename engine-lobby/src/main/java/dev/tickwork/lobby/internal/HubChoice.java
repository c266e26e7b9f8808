package dev.tickwork.lobby.internal;

import dev.tickwork.core.spi.Storage;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.spi.HubAddress;
import org.jspecify.annotations.Nullable;

/** Which hub the screen uses: the command line's, else the one that the player entered, else the game's. */
final class HubChoice {
    private final Storage storage;
    private final String ofGame;
    private @Nullable String chosen;
    private @Nullable String name;

    HubChoice(Storage storage, String ofGame, @Nullable String preset) {
        this.storage = storage;
        this.ofGame = ofGame;
        chosen = preset;
    }

    /** Returns the address, or "" if there is none. */
    String address() {
        if (chosen == null) chosen = HubFile.read(storage);
        return chosen.isEmpty() ? ofGame : chosen;
    }

    /** Returns the host and the port. */
    String name() {
        if (name == null) name = Destination.withoutKey(address());
        return name;
    }

    /** Takes and remembers what the player typed, if it is an address. Nothing at all means the game's own hub. */
    boolean choose(String typed) {
        String address;
        try {
            address = typed.isBlank() ? "" : HubAddress.parse(typed).toString();
        } catch (MatchException notAnAddress) {
            return false;
        }
        // Trying again must not store the command line's in place of the player's.
        if (address.equals(address())) return true;
        // The game's own is not stored, so that an update of the game can move it.
        chosen = address.equals(ofGame) ? "" : address;
        name = null;
        HubFile.write(storage, chosen);
        return true;
    }
}
