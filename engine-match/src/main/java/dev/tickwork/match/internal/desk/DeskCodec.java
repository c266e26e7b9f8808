package dev.tickwork.match.internal.desk;

import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.internal.wire.PeerText;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Browse;
import dev.tickwork.match.spi.DeskMessage.GameId;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.DeskMessage.Moved;
import dev.tickwork.match.spi.DeskMessage.Open;
import dev.tickwork.match.spi.DeskMessage.QuickMatch;
import dev.tickwork.match.spi.DeskMessage.Refused;
import dev.tickwork.match.spi.DeskMessage.Rooms;
import dev.tickwork.match.spi.HubAddress;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The bytes of each {@link DeskMessage}, as docs/hub-protocol.md gives them. */
public final class DeskCodec {
    private static final int MAGIC = 'T' << 8 | 'H';
    private static final int VERSION = 1;

    private static final int REFUSED = 0;
    private static final int OPEN = 1;
    private static final int JOIN = 2;
    private static final int QUICK_MATCH = 3;
    private static final int BROWSE = 4;
    private static final int ADMITTED = 5;
    private static final int MOVED = 6;
    private static final int ROOMS = 7;

    private static final int MAX_NAME_CHARS = 100;
    private static final int MAX_SENTENCE_CHARS = 500;

    private DeskCodec() {}

    @SuppressWarnings("EnumOrdinal") // The order of the reasons is part of the protocol.
    public static byte[] encode(DeskMessage message) {
        Out out = new Out().number(MAGIC, 2).number(VERSION, 1);
        if (message instanceof Refused refused) {
            out.number(REFUSED, 1).number(refused.reason().ordinal(), 1).text(refused.message());
        } else if (message instanceof Open open) {
            out.number(OPEN, 1).game(open.game()).text(open.opener());
            out.text(open.password()).flag(open.isListed());
        } else if (message instanceof Join join) {
            out.number(JOIN, 1).text(join.code()).text(join.password()).number(join.pass(), 8);
        } else if (message instanceof QuickMatch quick) {
            out.number(QUICK_MATCH, 1).game(quick.game()).text(quick.opener()).number(quick.seatsWanted(), 1);
        } else if (message instanceof Browse browse) {
            out.number(BROWSE, 1).game(browse.game());
        } else if (message instanceof Admitted admitted) {
            out.number(ADMITTED, 1)
                    .text(admitted.code())
                    .number(admitted.pass(), 8)
                    .flag(admitted.isOpener());
        } else if (message instanceof Moved moved) {
            out.number(MOVED, 1).text(moved.hub().toString());
        } else if (message instanceof Rooms listed) {
            out.number(ROOMS, 1).number(listed.rooms().size(), 1);
            for (ListedRoom room : listed.rooms()) {
                out.text(room.code())
                        .text(room.opener())
                        .number(room.players(), 1)
                        .number(room.seats(), 1);
                out.flag(room.hasStarted()).flag(room.needsPassword());
            }
        }
        return out.bytes.toByteArray();
    }

    public static DeskMessage decode(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        try {
            if (in.getShort() != MAGIC) {
                throw garbled();
            }
            int version = u8(in);
            int type = u8(in);
            if (type == REFUSED) {
                int reason = u8(in);
                Reason[] known = Reason.values();
                return new Refused(reason < known.length ? known[reason] : Reason.OTHER, shown(in, MAX_SENTENCE_CHARS));
            }
            if (version != VERSION) {
                throw new MatchException(
                        Reason.OTHER_PROTOCOL,
                        "One end speaks version " + version + " of the hub's protocol, and the other version " + VERSION
                                + ". Update the older one.");
            }
            DeskMessage message = body(type, in);
            if (in.hasRemaining()) {
                throw garbled();
            }
            return message;
        } catch (BufferUnderflowException e) {
            throw garbled();
        }
    }

    private static DeskMessage body(int type, ByteBuffer in) {
        return switch (type) {
            case OPEN -> new Open(game(in), name(in), text(in), flag(in));
            case JOIN -> new Join(name(in), text(in), in.getLong());
            case QUICK_MATCH -> new QuickMatch(game(in), name(in), u8(in));
            case BROWSE -> new Browse(game(in));
            case ADMITTED -> new Admitted(name(in), in.getLong(), flag(in));
            case MOVED -> new Moved(address(in));
            case ROOMS -> new Rooms(rooms(in));
            default -> throw garbled();
        };
    }

    private static HubAddress address(ByteBuffer in) {
        try {
            return HubAddress.parse(text(in));
        } catch (MatchException e) {
            throw garbled();
        }
    }

    private static List<ListedRoom> rooms(ByteBuffer in) {
        List<ListedRoom> rooms = new ArrayList<>();
        for (int left = u8(in); left > 0; left--) {
            rooms.add(new ListedRoom(name(in), name(in), u8(in), u8(in), flag(in), flag(in)));
        }
        return List.copyOf(rooms);
    }

    private static GameId game(ByteBuffer in) {
        return new GameId(name(in), name(in), u8(in));
    }

    private static String name(ByteBuffer in) {
        return shown(in, MAX_NAME_CHARS);
    }

    /** Reads the start of a text that will be shown. */
    private static String shown(ByteBuffer in, int maxChars) {
        String text = text(in);
        return PeerText.harmless(text.substring(0, Math.min(text.length(), maxChars)));
    }

    private static String text(ByteBuffer in) {
        int length = in.getShort() & 0xFFFF;
        if (length > in.remaining()) {
            throw garbled();
        }
        byte[] bytes = new byte[length];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static boolean flag(ByteBuffer in) {
        return u8(in) != 0;
    }

    private static int u8(ByteBuffer in) {
        return in.get() & 0xFF;
    }

    private static MatchException garbled() {
        return new MatchException(Reason.OTHER_PROTOCOL, "The other end does not speak the hub's protocol.");
    }

    private static final class Out {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Out number(long value, int size) {
            for (int i = size - 1; i >= 0; i--) {
                bytes.write((int) (value >> (8 * i)));
            }
            return this;
        }

        Out flag(boolean value) {
            return number(value ? 1 : 0, 1);
        }

        Out text(String text) {
            byte[] utf8 = text.substring(0, Math.min(text.length(), DeskMessage.MAX_PASSWORD_CHARS))
                    .getBytes(StandardCharsets.UTF_8);
            number(utf8.length, 2).bytes.write(utf8, 0, utf8.length);
            return this;
        }

        Out game(GameId game) {
            return text(game.name()).text(game.version()).number(game.seats(), 1);
        }
    }
}
