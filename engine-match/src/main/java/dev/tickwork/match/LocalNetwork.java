package dev.tickwork.match;

import dev.tickwork.core.TickworkException;
import java.util.List;

/**
 * A game's way to the machines around it. {@code view.find(LocalNetwork.class)} gives it, or null if no transport can
 * host or search there, as in a browser. Nothing here blocks.
 */
public interface LocalNetwork {
    /** Describes a room on this machine, on any free port, which the others find in {@link #rooms}. */
    MatchOptions host();

    /**
     * Returns the rooms of this game that were heard lately. The first call starts listening, so ask again now and then.
     * Each one's code is an address for {@link MatchOptions#join(String)}.
     *
     * @throws TickworkException if this machine cannot listen
     */
    List<ListedRoom> rooms();

    /** Stops listening, until {@link #rooms} is called again. */
    void stopListening();

    /** Returns what a friend types to join a match. For a room that listens on every network, it picks one of them. */
    String addressOf(MatchStatus match);
}
