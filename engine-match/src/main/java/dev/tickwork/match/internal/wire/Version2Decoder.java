package dev.tickwork.match.internal.wire;

import dev.tickwork.core.Config;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Version2.Admitted;
import dev.tickwork.match.internal.wire.Version2.Arrival;
import dev.tickwork.match.internal.wire.Version2.Check;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.internal.wire.Version2.Give;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Inputs;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.match.internal.wire.Version2.Open;
import dev.tickwork.match.internal.wire.Version2.Opening;
import dev.tickwork.match.internal.wire.Version2.Piece;
import dev.tickwork.match.internal.wire.Version2.Post;
import dev.tickwork.match.internal.wire.Version2.Reading;
import dev.tickwork.match.internal.wire.Version2.Seats;
import dev.tickwork.match.internal.wire.Version2.Strayed;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.internal.wire.Version2.Update;
import dev.tickwork.match.internal.wire.Version2.WantSeats;
import dev.tickwork.match.internal.wire.Version2.WantState;
import dev.tickwork.match.spi.Sender;
import dev.tickwork.memory.States;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the messages of protocol 2. It throws nothing but {@link ProtocolException}. */
public final class Version2Decoder {
    private static final long LAST_TICK = 0xFFFF_FFFFL;

    /** A delta of many short copies can be larger than its state. */
    private static final int MAX_DELTA_BYTES = States.MAX_BYTES + States.MAX_BYTES / 4;

    private Version2Decoder() {}

    static Message request(int type, Reader in) {
        return switch (type) {
            case 'u' -> inputs(in);
            case 'c' -> new Check(in.u32(), in.i64(), in.i64());
            case 'm' -> new Post(player(in), in.u32(), in.payload());
            case 'e' -> new Arrival(player(in), Decoder.name(in), in.optionalPayload());
            case 'o' -> new Open(in.flag(), in.bytes());
            case 'p' -> new WantSeats(players(in));
            case 's' -> new WantState(in.u32(), in.flag());
            default -> transfer(type, in);
        };
    }

    static Message reply(int type, Reader in) {
        return switch (type) {
            case 'U' -> update(in);
            case 'V' -> new Admitted(in.i64(), in.u32(), in.i64(), in.u32(), seats(in));
            case 'N' -> new Declined(reason(in.u8()), in.text());
            case 'S' -> new Seats(seats(in));
            case 'Y' -> new Strayed(in.u32(), in.flag());
            case 'G' -> new Give(in.u32(), in.u32(), in.i64());
            default -> transfer(type, in);
        };
    }

    /** Reads what goes either way, since a relay passes it on. */
    private static Message transfer(int type, Reader in) {
        return switch (type) {
            case 'O' ->
                new Offer(
                        in.u32(),
                        in.u32(),
                        in.i64(),
                        in.flag(),
                        Reader.within(in.u32(), 0, MAX_DELTA_BYTES, "a state's size"));
            case 'C' -> piece(in);
            case 'g' -> new Got(in.u32(), in.u32());
            default -> throw Decoder.unknown(type);
        };
    }

    /** Reads the joined pieces of an opening. */
    public static Opening opening(byte[] bytes) {
        Reader in = new Reader(bytes);
        int needed = in.u8();
        long check = in.i64();
        Reader inner = new Reader(in.bytes());
        in.end();
        Reader.within(inner.u8(), 'R', 'R', "a description's type");
        Room room = Decoder.room(inner);
        inner.end();
        return new Opening(Reader.within(needed, 1, room.config().seats(), "the players to start with"), check, room);
    }

    /** Reads the inputs of a tick that {@link Version2Encoder#tick} wrote as the first of an update. */
    public static List<InputFrame> inputsOf(byte[] bytes, long tick, int seats, boolean hasCheck) {
        return tick(new Reader(bytes), tick, seats, hasCheck, null).inputs();
    }

    static int players(Reader in) {
        return Reader.within(in.u8(), 1, Version2.MAX_LOCAL_PLAYERS, "the number of its players");
    }

    private static int player(Reader in) {
        return Reader.within(in.u8(), 0, Version2.MAX_LOCAL_PLAYERS - 1, "a player");
    }

    private static Piece piece(Reader in) {
        Piece piece = new Piece(in.u32(), in.flag(), in.bytes());
        int least = piece.isLast() ? 1 : Version2.PIECE_BYTES;
        Reader.within(piece.bytes().length, least, Version2.PIECE_BYTES, "a piece's size");
        return piece;
    }

    @SuppressWarnings("EnumOrdinal") // A reason's ordinal is its number in the protocol.
    private static MatchException.Reason reason(int number) {
        MatchException.Reason[] known = MatchException.Reason.values();
        return number < known.length ? known[number] : MatchException.Reason.OTHER;
    }

    private static Inputs inputs(Reader in) {
        Reader.within(in.size(), 0, Sender.MAX_DATAGRAM_BYTES, "the size of its input");
        int flags = Reader.within(in.u8(), 0, 2 * Inputs.START - 1, "flags");
        long has = in.u32();
        boolean stamped = (flags & Version2Encoder.HAS_STAMP) != 0;
        long stamp = stamped ? in.u32() : 0;
        int ping = stamped ? in.u16() : 0;
        return new Inputs(flags & ~Version2Encoder.HAS_STAMP, has, stamp, ping, tracks(in));
    }

    @SuppressWarnings("EnumOrdinal") // A phase's ordinal is its number in the protocol.
    private static Update update(Reader in) {
        int flags = Reader.within(in.u8(), 0, 2 * Version2Encoder.HAS_HOST_TRACKS - 1, "flags");
        Phase phase = Phase.values()[Reader.within(flags & 3, 0, 2, "a phase")];
        long inputThrough = in.u32();
        Reading reading = (flags & Version2Encoder.HAS_READING) == 0
                ? null
                : new Reading(in.u32(), in.u32(), in.i64(), in.i64(), in.u32(), in.u32());
        boolean hasChecks = (flags & Version2Encoder.HAS_CHECKS) != 0;
        int count = Reader.within(in.u16(), 0, Message.MAX_TICKS, "the number of ticks");
        long first = count == 0 ? 0 : in.u32();
        int seats = count == 0 ? 0 : Decoder.seats(in);
        List<Settled> ticks = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            ticks.add(tick(in, first + i, seats, hasChecks, i == 0 ? null : ticks.get(i - 1)));
        }
        List<Track> tracks = (flags & Version2Encoder.HAS_HOST_TRACKS) == 0 ? List.of() : tracks(in);
        return new Update(phase, inputThrough, reading, hasChecks, ticks, tracks);
    }

    private static Settled tick(Reader in, long tick, int seats, boolean hasCheck, @Nullable Settled previous) {
        int check = hasCheck ? (int) in.u32() : 0;
        List<InputFrame> inputs = new ArrayList<>(seats);
        for (int seat = 0; seat < seats; seat++) {
            inputs.add(in.frame(previous == null ? null : previous.inputs().get(seat), tick, tick, 2));
        }
        return new Settled(tick, check, inputs);
    }

    private static List<Track> tracks(Reader in) {
        int count = Reader.within(in.u8(), 0, Version2.MAX_LOCAL_PLAYERS, "the number of its seats");
        List<Track> tracks = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int seat = seat(in);
            int length = Reader.within(in.u8(), 1, Version2.MAX_TRACK_FRAMES, "the number of frames");
            long first = in.u32();
            List<InputFrame> frames = new ArrayList<>(length);
            frames.add(in.frame(null, first, first, 1));
            while (frames.size() < length) {
                InputFrame previous = frames.get(frames.size() - 1);
                frames.add(in.frame(previous, previous.tick() + 1, LAST_TICK, 1));
            }
            tracks.add(new Track(seat, frames));
        }
        return tracks;
    }

    private static List<Integer> seats(Reader in) {
        List<Integer> seats = new ArrayList<>();
        for (int left = Reader.within(in.u8(), 0, Version2.MAX_LOCAL_PLAYERS, "the number of seats");
                left > 0;
                left--) {
            seats.add(seat(in));
        }
        return seats;
    }

    private static int seat(Reader in) {
        return Reader.within(in.u8(), 0, Config.MAX_SEATS - 1, "a seat");
    }
}
