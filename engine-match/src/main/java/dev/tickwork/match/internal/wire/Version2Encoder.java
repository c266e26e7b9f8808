package dev.tickwork.match.internal.wire;

import dev.tickwork.input.InputFrame;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the messages of protocol 2 into bytes. {@link Version2Decoder} is its mirror. */
public final class Version2Encoder {
    // The flags of an update, above its phase.
    static final int HAS_READING = 4;
    static final int HAS_CHECKS = 8;
    static final int HAS_HOST_TRACKS = 16;

    /** The flag of inputs that carry a stamp. */
    static final int HAS_STAMP = 8;

    /** The most that an update takes beside its ticks and its tracks. */
    public static final int UPDATE_HEAD_BYTES = 48;

    private Version2Encoder() {}

    @SuppressWarnings("EnumOrdinal") // A reason's ordinal is its number in the protocol.
    static byte[] encode(Version2 message) {
        Writer out = new Writer();
        if (message instanceof Inputs inputs) {
            out.u8('u')
                    .u8(inputs.flags() | (inputs.stamp() == 0 ? 0 : HAS_STAMP))
                    .u32(inputs.has());
            if (inputs.stamp() != 0) {
                out.u32(inputs.stamp()).u16(inputs.pingMillis());
            }
            tracks(inputs.tracks(), out);
        } else if (message instanceof Update update) {
            List<byte[]> ticks = new ArrayList<>();
            Settled previous = null;
            for (Settled tick : update.ticks()) {
                ticks.add(tick(tick, previous == null ? null : previous.inputs(), update.hasChecks()));
                previous = tick;
            }
            return previous == null
                    ? update(update, 0, 0, ticks)
                    : update(
                            update,
                            update.ticks().get(0).tick(),
                            previous.inputs().size(),
                            ticks);
        } else if (message instanceof Check check) {
            out.u8('c').u32(check.tick()).i64(check.check()).i64(check.unreadableSeats());
        } else if (message instanceof Post post) {
            out.u8('m').u8(post.player()).u32(post.tick()).payload(post.payload());
        } else if (message instanceof Arrival arrival) {
            out.u8('e').u8(arrival.player()).text(arrival.name()).payload(arrival.payload());
        } else if (message instanceof Open open) {
            out.u8('o').flag(open.isLast()).bytes(open.piece());
        } else if (message instanceof Admitted admitted) {
            out.u8('V').i64(admitted.token()).u32(admitted.tick()).i64(admitted.check());
            seats(admitted.seats(), out.u32(admitted.postsUsed()));
        } else if (message instanceof Declined declined) {
            out.u8('N').u8(declined.reason().ordinal()).text(declined.text());
        } else if (message instanceof WantSeats want) {
            out.u8('p').u8(want.players());
        } else if (message instanceof Seats seats) {
            seats(seats.seats(), out.u8('S'));
        } else if (message instanceof Strayed strayed) {
            out.u8('Y').u32(strayed.tick()).flag(strayed.onlyCompares());
        } else if (message instanceof WantState want) {
            out.u8('s').u32(want.minTick()).flag(want.rejectsLast());
        } else if (message instanceof Give give) {
            out.u8('G').u32(give.id()).u32(give.minTick()).i64(give.base());
        } else if (message instanceof Offer offer) {
            out.u8('O').u32(offer.id()).u32(offer.tick()).i64(offer.check());
            out.flag(offer.usesBase()).u32(offer.size());
        } else if (message instanceof Piece piece) {
            out.u8('C').u32(piece.id()).flag(piece.isLast()).bytes(piece.bytes());
        } else if (message instanceof Got got) {
            out.u8('g').u32(got.id()).u32(got.bytes());
        }
        return out.toBytes();
    }

    /** Returns a tick as an update holds it: after the tick with {@code previous} inputs, or first if that is null. */
    public static byte[] tick(Settled tick, @Nullable List<InputFrame> previous, boolean hasCheck) {
        Writer out = new Writer();
        if (hasCheck) {
            out.u32(tick.hash());
        }
        for (int seat = 0; seat < tick.inputs().size(); seat++) {
            out.frame(tick.inputs().get(seat), previous == null ? null : previous.get(seat));
        }
        return out.toBytes();
    }

    /** Encodes an update around ticks that {@link #tick} made, so that a room encodes each tick once for everyone. */
    @SuppressWarnings("EnumOrdinal") // A phase's ordinal is its number in the protocol.
    public static byte[] update(Update head, long first, int seats, List<byte[]> ticks) {
        Reading reading = head.reading();
        int flags = head.phase().ordinal()
                | (reading == null ? 0 : HAS_READING)
                | (head.hasChecks() ? HAS_CHECKS : 0)
                | (head.hostTracks().isEmpty() ? 0 : HAS_HOST_TRACKS);
        Writer out = new Writer().u8('U').u8(flags).u32(head.inputThrough());
        if (reading != null) {
            out.u32(reading.stamp()).u32(reading.heldMicros()).i64(reading.arrivedMicros());
            out.i64(reading.originMicros()).u32(reading.tick()).u32(reading.postsUsed());
        }
        out.u16(ticks.size());
        if (!ticks.isEmpty()) {
            out.u32(first).u8(seats);
            ticks.forEach(out::raw);
        }
        if (!head.hostTracks().isEmpty()) {
            tracks(head.hostTracks(), out);
        }
        return out.toBytes();
    }

    /** Returns the messages that carry an opening. */
    public static List<Open> pieces(Opening opening) {
        byte[] bytes = new Writer()
                .u8(opening.needed())
                .i64(opening.check())
                .bytes(Encoder.encode(opening.room()))
                .toBytes();
        List<Open> pieces = new ArrayList<>();
        for (int start = 0; start < bytes.length; start += Version2.PIECE_BYTES) {
            int end = Math.min(bytes.length, start + Version2.PIECE_BYTES);
            pieces.add(new Open(end == bytes.length, Arrays.copyOfRange(bytes, start, end)));
        }
        return pieces;
    }

    private static void tracks(List<Track> tracks, Writer out) {
        out.u8(tracks.size());
        for (Track track : tracks) {
            List<InputFrame> frames = track.frames();
            out.u8(track.seat()).u8(frames.size()).u32(frames.get(0).tick());
            for (int i = 0; i < frames.size(); i++) {
                out.frame(frames.get(i), i == 0 ? null : frames.get(i - 1));
            }
        }
    }

    private static void seats(List<Integer> seats, Writer out) {
        out.u8(seats.size());
        seats.forEach(out::u8);
    }
}
