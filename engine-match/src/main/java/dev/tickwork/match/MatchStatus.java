package dev.tickwork.match;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the current run's match stands on this machine, over any transport. {@code view.find(MatchStatus.class)} gives it,
 * or null if the run is not a match. It is not state, so {@code draw} may read it and {@code step} may not.
 *
 * <p>Only the engine implements this.
 */
public interface MatchStatus {
    /** Someone who has a seat. */
    interface Player {
        int seat();

        /** Returns the name that they gave, or else one such as "Player 2". */
        String name();

        /** Returns whether they have loaded the game and can start. */
        boolean isReady();
    }

    /** Returns the room's address, as {@link MatchOptions#join(String)} takes it. */
    String address();

    /** Returns the code by which friends join the room at its hub, or null if it is not at one. */
    @Nullable
    String roomCode();

    /** Returns how much of the match's state has arrived, from 0 to 1, or -1 while this machine is not waiting for it. */
    float progress();

    /** Says whether this machine's players are ready. It counts until the match starts, or until they have entered it. */
    void setReady(boolean ready);

    /** Returns whether this machine's players have said that they are ready, or have entered the match. */
    boolean isReady();

    /** Returns whether this machine leads a room that still waits: it is the host, or at a hub has the lowest seat. */
    boolean canStart();

    /** Makes this machine ready and, if it {@link #canStart}, starts the match with whoever else is. */
    void start();

    /** Returns the seats of all this machine's players, one bit each. */
    long localSeats();

    /** Returns whether the lobby is over for this machine. */
    boolean hasStarted();

    /** Returns this machine's first seat, or -1 for a server, a spectator or a machine that is not in yet. */
    int seat();

    /** Returns the players in the order of their seats. */
    List<Player> players();

    /** Returns how many players must be ready for the match to start. */
    int playersNeeded();

    int spectators();

    /** Returns what holds the match up, in words for the player, or null if nothing does. */
    @Nullable
    String trouble();

    /** Returns the last tick that is final on this machine. */
    long confirmedTick();

    /** Returns the median round trip to the room so far. For the room itself, it is the median of its members' trips. */
    int pingMillis();

    /** Returns how often a wrong prediction was corrected. */
    long rollbacks();

    /** Returns how many ticks all rollbacks together ran again. */
    long repeatedTicks();

    /** Returns how often this client's state differed from the server's and was replaced. It should stay 0. */
    long corrections();

    /** Returns the bytes of all messages sent, without what the transport adds to each. */
    long bytesSent();

    /** Returns the bytes of all messages received, counted like {@link #bytesSent}. */
    long bytesReceived();
}
