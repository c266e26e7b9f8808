package dev.tickwork.match.internal.wire;

import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.match.MatchException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The messages that protocol 2 adds. docs/protocol.md gives their meaning and their bytes. */
@SuppressWarnings("ArrayRecordComponent") // Messages are never compared, and their bytes never change.
public sealed interface Version2 extends Message {
    /** The most seats of one machine. One tick of their input always fits a datagram. */
    int MAX_LOCAL_PLAYERS = 8;

    /** The size of every piece of a state or of a description but the last. */
    int PIECE_BYTES = 7000;

    /** The most frames of one seat in a {@link Track}. */
    int MAX_TRACK_FRAMES = 255;

    /** Returns the part of a state's check that travels with each tick. */
    static int shortCheck(long check) {
        return (int) (check ^ check >>> 32);
    }

    /** What the opener tells a relay: the game, the players that it starts with, and its check at tick 0. */
    record Opening(int needed, long check, Room room) {}

    /** A piece of an {@link Opening}, which may be larger than a request. */
    record Open(boolean isLast, byte[] piece) implements Version2 {}

    /** Grants a place. The check is that of the state at {@code tick}, or 0 if the room does not know it. */
    record Admitted(long token, long tick, long check, long postsUsed, List<Integer> seats) implements Version2 {}

    /** Turns a machine away or drops it. */
    record Declined(MatchException.Reason reason, String text) implements Version2 {
        public static Declined dropped(String because) {
            return new Declined(
                    MatchException.Reason.DROPPED, Refused.dropped(because).reason());
        }
    }

    /** Asks for seats for this many players in all. */
    record WantSeats(int players) implements Version2 {}

    /** A member's seats, in the order of its players. The list only grows. */
    record Seats(List<Integer> seats) implements Version2 {}

    /** Introduces one of a member's players. The payload goes on their seat's first present frame. */
    record Arrival(int player, String name, @Nullable Payload payload) implements Version2 {}

    /** A player's message to the game, for {@code tick} or the first free one after it. */
    record Post(int player, long tick, Payload payload) implements Version2 {}

    /** One seat's frames for rising ticks, without payloads. */
    record Track(int seat, List<InputFrame> frames) {}

    /** A member's unacknowledged input, and the last tick up to which it has all. A stamp of 0 asks for no reading. */
    record Inputs(int flags, long has, long stamp, int pingMillis, List<Track> tracks) implements Version2 {
        public static final int HAS_GAP = 1;
        public static final int NOT_READY = 2;
        public static final int NO_STATE = 4;
        public static final int START = 16;

        public boolean is(int flag) {
            return (flags & flag) != 0;
        }
    }

    /** A reading of the room's clock, in microseconds, and how many of the member's posts are in final ticks. */
    record Reading(long stamp, long heldMicros, long arrivedMicros, long originMicros, long tick, long postsUsed) {}

    /** Consecutive final ticks, then a playing host's input. A tick's hash is its {@link #shortCheck}, if it has one. */
    record Update(
            Phase phase,
            long inputThrough,
            @Nullable Reading reading,
            boolean hasChecks,
            List<Settled> ticks,
            List<Track> hostTracks)
            implements Version2 {}

    /** Tells a relay the check of a member's state at a checkpoint, and the seats that sent nonsense since the last. */
    record Check(long tick, long check, long unreadableSeats) implements Version2 {}

    /** Tells a member that its check was not the others'. If none has a majority, it compares and is not corrected. */
    record Strayed(long tick, boolean onlyCompares) implements Version2 {}

    /** Asks for a state of {@code minTick} or later, and says whether the last one that came was unsound. */
    record WantState(long minTick, boolean rejectsLast) implements Version2 {}

    /** Asks a member for its state at a checkpoint, for a machine with this base. An id of 0 calls the last one off. */
    record Give(long id, long minTick, long base) implements Version2 {}

    /** Announces a state, whose difference from the base or from nothing has {@code size} bytes. A size of 0 is none. */
    record Offer(long id, long tick, long check, boolean usesBase, int size) implements Version2 {}

    /** The next bytes of an offered state, compressed. */
    record Piece(long id, boolean isLast, byte[] bytes) implements Version2 {}

    /** Says how many bytes of pieces have arrived. */
    record Got(long id, long bytes) implements Version2 {}
}
