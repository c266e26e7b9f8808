package dev.tickwork.match.spi;

import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.desk.DeskCodec;
import java.util.List;

/**
 * What a player's machine and a hub say before a match: one request, then one answer. After {@link Admitted}, the
 * connection carries the match's own messages. It is public for the two ends, and a game has no use for it.
 */
public sealed interface DeskMessage {
    /** The most rooms in an answer. */
    int MAX_LISTED = 100;

    /** The most characters in a password. */
    int MAX_PASSWORD_CHARS = 1024;

    /** Which game a room is for. Rooms are listed and matched among equal ones. */
    record GameId(String name, String version, int seats) {}

    /** Asks for a new room. An empty password is none. */
    record Open(GameId game, String opener, String password, boolean isListed) implements DeskMessage {}

    /**
     * Asks for the room that has a code. A server has one room, whose code is empty.
     *
     * @param pass 0, or what {@link Admitted} gave this machine, which then stands in for the password
     */
    record Join(String code, String password, long pass) implements DeskMessage {}

    /** Asks for a listed room that has enough free seats and no password, or else a new one. */
    record QuickMatch(GameId game, String opener, int seatsWanted) implements DeskMessage {}

    /** Asks which rooms are listed. */
    record Browse(GameId game) implements DeskMessage {}

    /** Lets the caller into a room. It shows the pass when it connects again. */
    record Admitted(String code, long pass, boolean isOpener) implements DeskMessage {}

    /** Says that another hub has the room. */
    record Moved(HubAddress hub) implements DeskMessage {}

    /** Answers {@link Browse}. */
    record Rooms(List<ListedRoom> rooms) implements DeskMessage {}

    /** It can be read whatever its version, so that any hub can turn away any player in words. */
    record Refused(MatchException.Reason reason, String message) implements DeskMessage {}

    default byte[] encode() {
        return DeskCodec.encode(this);
    }

    /** Reads a message, or throws a {@link MatchException} whose reason is {@code OTHER_PROTOCOL}. */
    static DeskMessage decode(byte[] bytes) {
        return DeskCodec.decode(bytes);
    }
}
