package dev.tickwork.match.internal.wire;

import dev.tickwork.core.Config;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.wire.Message.Ack;
import dev.tickwork.match.internal.wire.Message.Ask;
import dev.tickwork.match.internal.wire.Message.Bye;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Message.Hint;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.Leave;
import dev.tickwork.match.internal.wire.Message.OtherVersion;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.Player;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Message.Ticks;
import dev.tickwork.match.internal.wire.Message.Welcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Reads messages from bytes that may come from anyone. It throws nothing but {@link ProtocolException}. */
public final class Decoder {
    private static final int MAX_PARTS = 4;
    private static final int ALL_INPUT_FLAGS = 15;

    private Decoder() {}

    /** Reads what a room or a peer may be sent. */
    public static Message request(byte[] bytes) {
        Reader in = new Reader(bytes);
        int type = in.u8();
        int version = type == 'a' || type == 'j' ? in.u16() : 1;
        if (version < 1 || version > Message.VERSION) {
            return new OtherVersion(version);
        }
        Message message = switch (type) {
            case 'a' -> new Ask(version);
            case 'j' -> join(version, in);
            case 'i' ->
                new Input(
                        Reader.within(in.u8(), 0, ALL_INPUT_FLAGS, "flags"), in.u32(), in.u16(), in.u32(), in.frames());
            case 'd' -> new Desync(in.u32(), in.flag(), in.text());
            case 'l' -> new Leave();
            case 'h' -> new Hint(in.i64(), in.frames());
            default -> Version2Decoder.request(type, in);
        };
        in.end();
        return message;
    }

    /** Reads what a room may send, as a reply or on its feed. */
    public static Message reply(byte[] bytes) {
        Reader in = new Reader(bytes);
        int type = in.u8();
        Message message = switch (type) {
            case 'R' -> room(in);
            case 'W' -> new Welcome(in.u8(), in.i64(), in.u16(), in.u32(), in.i64());
            case 'A' -> ack(in);
            case 'X' -> new Refused(in.text());
            case 'B' -> new Bye();
            case 'T', 'K', 'D', 'P', 'E' -> part(type, in);
            default -> Version2Decoder.reply(type, in);
        };
        in.end();
        return message;
    }

    private static Join join(int version, Reader in) {
        return new Join(
                version,
                in.text(),
                name(in),
                in.flag(),
                in.flag(),
                in.i64(),
                in.i64(),
                in.u16(),
                in.lag(),
                version == 1 ? 1 : Version2Decoder.players(in),
                version == 1 ? 0 : in.i64());
    }

    private static Message part(int type, Reader in) {
        return switch (type) {
            case 'T' -> new Ticks(ticks(in), in.u8(), in.frames());
            case 'K', 'D' ->
                new State(
                        in.u32(),
                        type == 'K',
                        in.u32(),
                        Reader.within(in.u32(), 1, Snapshots.MAX_BYTES, "a state's size"),
                        in.bytes());
            case 'P' -> playerList(in);
            case 'E' -> new End(in.u32(), in.u32(), in.text(), in.text());
            default -> throw unknown(type);
        };
    }

    @SuppressWarnings("EnumOrdinal") // A phase's ordinal is its number in the protocol.
    private static Ack ack(Reader in) {
        return new Ack(
                in.u32(),
                in.u32(),
                in.i64(),
                in.i64(),
                Phase.values()[Reader.within(in.u8(), 0, 2, "a phase")],
                in.u32(),
                in.u32(),
                parts(in));
    }

    private static List<Message> parts(Reader in) {
        List<Message> parts = new ArrayList<>();
        for (int left = Reader.within(in.u8(), 0, MAX_PARTS, "the number of parts"); left > 0; left--) {
            Reader inner = new Reader(in.bytes());
            parts.add(part(inner.u8(), inner));
            inner.end();
        }
        return parts;
    }

    private static List<Settled> ticks(Reader in) {
        int count = Reader.within(in.u16(), 0, Message.MAX_TICKS, "the number of ticks");
        long first = count == 0 ? 0 : in.u32();
        int seats = count == 0 ? 0 : seats(in);
        List<Settled> ticks = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            long hash = in.i64();
            List<InputFrame> inputs = new ArrayList<>(seats);
            for (int seat = 0; seat < seats; seat++) {
                inputs.add(in.frame(i == 0 ? null : ticks.get(i - 1).inputs().get(seat), first + i));
            }
            ticks.add(new Settled(first + i, hash, inputs));
        }
        return ticks;
    }

    private static PlayerList playerList(Reader in) {
        int needed = seats(in);
        int spectators = in.u16();
        List<Player> players = new ArrayList<>();
        for (int left = Reader.within(in.u8(), 0, Config.MAX_SEATS, "the number of players"); left > 0; left--) {
            int seat = Reader.within(in.u8(), 0, Config.MAX_SEATS - 1, "a seat");
            players.add(new Player(seat, name(in), in.flag(), in.i64(), in.text(), in.u16(), in.lag()));
        }
        return new PlayerList(needed, spectators, players);
    }

    @SuppressWarnings("EnumOrdinal") // A kind's ordinal is its number in the protocol.
    static Room room(Reader in) {
        return new Room(
                in.i64(),
                Kind.values()[Reader.within(in.u8(), 0, 2, "a room's kind")],
                in.text(),
                in.text(),
                in.u16(),
                in.i64(),
                in.lag(),
                Config.of(in.i64(), seats(in), table(in, in::text)),
                table(in, in::i64));
    }

    private static <V> Map<String, V> table(Reader in, Supplier<V> value) {
        Map<String, V> table = new TreeMap<>();
        for (int left = in.u16(); left > 0; left--) {
            table.put(in.text(), value.get());
        }
        return table;
    }

    static int seats(Reader in) {
        return Reader.within(in.u8(), 1, Config.MAX_SEATS, "the number of seats");
    }

    static String name(Reader in) {
        String name = in.text().strip();
        Reader.within(name.codePointCount(0, name.length()), 0, Message.MAX_NAME_CHARS, "a name's length");
        return name;
    }

    static ProtocolException unknown(int type) {
        return new ProtocolException("it sent a message of the unknown type " + type);
    }
}
