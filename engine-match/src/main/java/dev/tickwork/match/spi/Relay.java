package dev.tickwork.match.spi;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.room.RelayRoom;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.spi.Transport.Link;
import java.util.random.RandomGenerator;
import org.slf4j.LoggerFactory;

/**
 * A room that never sees the game: it orders its members' inputs into ticks, compares their checks, and passes a state
 * from one member to another. A hub makes one for each code, and feeds it from one thread. Times are nanoseconds on any
 * one clock. Nothing that a member sends makes it throw; it drops that member instead.
 */
public final class Relay {
    /**
     * What a hub may list of a room.
     *
     * @param game empty until the machine that opened the room has described it
     * @param players the seats that are taken, or kept for a player who dropped out
     * @param members the machines in the room, spectators included
     */
    public record Summary(String game, int players, int seats, int members, boolean hasStarted) {}

    private final RelayRoom room;

    /** {@code secrets} must be hard to guess, since a player's claim to a seat is drawn from it. */
    public Relay(Sender sender, RandomGenerator secrets, long nowNanos) {
        room = new RelayRoom(sender, secrets, nowNanos);
    }

    /** Says that this link is of the machine that opened the room. Only such a link may describe the game. */
    public void openedBy(Link link) {
        room.openedBy(link);
    }

    /** Takes a message or a datagram. The room learns of a new link from its first message. */
    public void received(Link link, byte[] message, long nowNanos) {
        try {
            room.received(link, message, nowNanos);
        } catch (RuntimeException e) {
            // A fault of the room's own, which must not reach the hub's other rooms.
            LoggerFactory.getLogger(Relay.class).error("A message from {} could not be handled", link.address(), e);
            room.expel(link, "the room could not handle its message");
        }
    }

    /** Says that a link is gone, other than by {@link Sender#drop}. */
    public void closed(Link link, long nowNanos) {
        room.closed(link, nowNanos);
    }

    /** Settles and sends the ticks that are due, and returns when to call again. Calling sooner does no harm. */
    public long advance(long nowNanos) {
        try {
            return room.advance(nowNanos);
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Relay.class).error("A room failed, and is closed", e);
            close(MatchException.Reason.OTHER, "The room failed at the hub.");
            return room.advance(nowNanos);
        }
    }

    public Summary summary() {
        return room.summary();
    }

    /** Returns roughly the memory that the members have made the room keep, so that a hub can limit that of all rooms. */
    public long bytesHeld() {
        return room.bytesHeld();
    }

    /** Returns whether the room is finished with: everyone has left, and nobody who dropped out has come back in time. */
    public boolean isOver() {
        return room.isOver();
    }

    /** Tells every member why the room closes, and drops them. */
    public void close(MatchException.Reason reason, String message) {
        room.close(new Declined(reason, message));
    }
}
