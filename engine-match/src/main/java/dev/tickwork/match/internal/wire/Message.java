package dev.tickwork.match.internal.wire;

import dev.tickwork.core.Config;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.spi.Lag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The messages of protocol 1, most of which {@link Version2} shares. docs/protocol-1.md gives their meaning and their bytes. */
@SuppressWarnings("ArrayRecordComponent") // Messages are never compared, and a state is too large to copy.
public interface Message {
    /** The newest protocol. Rooms and clients speak version 1 too. */
    int VERSION = 2;

    /** The seat of a spectator. */
    int NO_SEAT = 255;

    /** The most frames of one seat in a message. */
    int MAX_FRAMES = 64;

    /** The most settled ticks in a message. */
    int MAX_TICKS = 256;

    int MAX_NAME_CHARS = 24;

    /** Returns what a player is called on screen and in the log. */
    static String label(String name, int seat) {
        return !name.isEmpty() ? name : seat == NO_SEAT ? "A spectator" : "Player " + (seat + 1);
    }

    /** Returns one seat's frames among these tracks, cut into the runs of consecutive ticks that a message holds. */
    static List<List<InputFrame>> runsOf(int seat, List<Version2.Track> tracks) {
        List<List<InputFrame>> runs = new ArrayList<>();
        List<InputFrame> run = new ArrayList<>();
        for (Version2.Track track : tracks) {
            for (InputFrame frame : track.seat() == seat ? track.frames() : List.<InputFrame>of()) {
                if (run.isEmpty()
                        || run.size() == MAX_FRAMES
                        || frame.tick() != run.get(0).tick() + run.size()) {
                    run = new ArrayList<>();
                    runs.add(run);
                }
                run.add(frame);
            }
        }
        return runs;
    }

    /** Asks what the room plays. */
    record Ask(int version) implements Message {}

    /** An {@link Ask} or a {@link Join} of another protocol version, of which nothing more can be read. */
    record OtherVersion(int version) implements Message {}

    /** Asks for a place. A {@code room} or {@code token} of 0 means none. Protocol 1 has one player, and no base. */
    record Join(
            int version,
            String game,
            String name,
            boolean spectates,
            boolean simulates,
            long room,
            long token,
            int peerPort,
            Lag lag,
            int players,
            long base)
            implements Message {}

    /** A member's input for consecutive ticks, which doubles as its heartbeat. */
    record Input(int flags, long stamp, int pingMillis, long confirmed, List<InputFrame> frames) implements Message {
        public static final int QUIET = 1;
        public static final int WANTS_TICKS = 2;
        public static final int WANTS_STATE = 4;
        public static final int NOT_READY = 8;

        public boolean has(int flag) {
            return (flags & flag) != 0;
        }
    }

    /** Says that a peer's hash differs: first to ask for the host's state, then to name the field. */
    record Desync(long tick, boolean compared, String field) implements Message {}

    /** Gives up a place. */
    record Leave() implements Message {}

    /** A peer's input, sent straight to another peer under the key that the host gave the pair. */
    record Hint(long key, List<InputFrame> frames) implements Message {}

    /** Who orders a room's inputs. */
    enum Kind {
        SERVER,
        HOST,
        RELAY
    }

    /** What a room plays. */
    record Room(
            long id,
            Kind kind,
            String game,
            String gameVersion,
            int ticksPerSecond,
            long build,
            Lag lag,
            Config config,
            Map<String, Long> assets)
            implements Message {
        public boolean isPeerToPeer() {
            return kind == Kind.HOST;
        }
    }

    /** Grants a place. The tick and hash are those of the room's state. */
    record Welcome(int seat, long token, int feedPort, long tick, long hash) implements Message {}

    /** Where a match stands. */
    enum Phase {
        LOBBY,
        PLAYING,
        ENDED
    }

    /** Answers an {@link Input}. Times are microseconds on the room's clock. */
    record Ack(
            long stamp,
            long heldMicros,
            long arrivedMicros,
            long originMicros,
            Phase phase,
            long tick,
            long inputThrough,
            List<Message> parts)
            implements Message {}

    /** Turns a sender away or drops it. Its form is the same in every version. */
    record Refused(String reason) implements Message {
        private static final String DROPPED = "This machine was dropped because ";
        private static final String SPEAKS = "The room speaks protocol version ";

        public static Refused dropped(String because) {
            return new Refused(DROPPED + because + ".");
        }

        public static Refused otherVersion(int theirs) {
            return new Refused(SPEAKS + VERSION + ", and this program version " + theirs + ".");
        }

        /** Returns whether this is how a room of the first release answers a later version. */
        public boolean asksForVersion1() {
            return reason.startsWith(SPEAKS + "1,");
        }

        /** Returns this with the kind of its reason, as far as the words tell. */
        public Version2.Declined typed() {
            MatchException.Reason kind = reason.startsWith(DROPPED)
                    ? MatchException.Reason.DROPPED
                    : reason.startsWith(SPEAKS) ? MatchException.Reason.OTHER_PROTOCOL : MatchException.Reason.OTHER;
            return new Version2.Declined(kind, reason);
        }
    }

    /** Answers a {@link Leave}. */
    record Bye() implements Message {}

    /** A final tick: every seat's input, and the hash of the state after it. */
    record Settled(long tick, long hash, List<InputFrame> inputs) {}

    /** Consecutive final ticks, then a playing host's own input for ticks that are not final yet. */
    record Ticks(List<Settled> ticks, int hostSeat, List<InputFrame> hostFrames) implements Message {}

    /** A snapshot: a keyframe, or a delta against the keyframe of {@code baseTick}. */
    record State(long tick, boolean isKeyframe, long baseTick, int size, byte[] packed) implements Message {}

    /** A seated member. A peer dials it if {@code port} is not 0. Only the transport understands the address. */
    record Player(int seat, String givenName, boolean isReady, long key, String address, int port, Lag lag)
            implements MatchStatus.Player {
        @Override
        public String name() {
            return Message.label(givenName, seat);
        }
    }

    /** Who is in the room, and how many players it starts with. */
    record PlayerList(int needed, int spectators, List<Player> players) implements Message {}

    /** The match is over at {@code tick}. A {@code desyncTick} of 0 means that it ended well. */
    record End(long tick, long desyncTick, String field, String who) implements Message {}
}
