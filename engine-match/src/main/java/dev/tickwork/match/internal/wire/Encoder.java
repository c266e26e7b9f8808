package dev.tickwork.match.internal.wire;

import dev.tickwork.core.Config;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.wire.Message.Ack;
import dev.tickwork.match.internal.wire.Message.Ask;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Message.Hint;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Leave;
import dev.tickwork.match.internal.wire.Message.OtherVersion;
import dev.tickwork.match.internal.wire.Message.Player;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Message.Ticks;
import dev.tickwork.match.internal.wire.Message.Welcome;
import java.util.List;

/** Turns messages into bytes. {@link Decoder} is its mirror. */
public final class Encoder {
    private Encoder() {}

    public static byte[] encode(Message message) {
        if (message instanceof Version2 newer) {
            return Version2Encoder.encode(newer);
        }
        Writer out = new Writer();
        if (message instanceof Input input) {
            out.u8('i').u8(input.flags()).u32(input.stamp()).u16(input.pingMillis());
            out.u32(input.confirmed()).frames(input.frames());
        } else if (message instanceof Ticks ticks) {
            ticks(ticks, out);
        } else if (message instanceof Hint hint) {
            out.u8('h').i64(hint.key()).frames(hint.frames());
        } else if (message instanceof Ack ack) {
            ack(ack, out);
        } else if (message instanceof State state) {
            out.u8(state.isKeyframe() ? 'K' : 'D').u32(state.tick()).u32(state.baseTick());
            out.u32(state.size()).bytes(state.packed());
        } else if (message instanceof PlayerList playerList) {
            playerList(playerList, out);
        } else if (message instanceof Ask ask) {
            out.u8('a').u16(ask.version());
        } else if (message instanceof OtherVersion other) {
            out.u8('a').u16(other.version());
        } else if (message instanceof Join join) {
            out.u8('j').u16(join.version()).text(join.game()).text(join.name());
            out.flag(join.spectates()).flag(join.simulates()).i64(join.room()).i64(join.token());
            out.u16(join.peerPort()).lag(join.lag());
            if (join.version() > 1) {
                out.u8(join.players()).i64(join.base());
            }
        } else if (message instanceof Desync desync) {
            out.u8('d').u32(desync.tick()).flag(desync.compared()).text(desync.field());
        } else if (message instanceof Room room) {
            room(room, out);
        } else if (message instanceof Welcome welcome) {
            out.u8('W').u8(welcome.seat()).i64(welcome.token()).u16(welcome.feedPort());
            out.u32(welcome.tick()).i64(welcome.hash());
        } else if (message instanceof Refused refused) {
            out.u8('X').text(refused.reason());
        } else if (message instanceof End end) {
            out.u8('E').u32(end.tick()).u32(end.desyncTick()).text(end.field()).text(end.who());
        } else {
            out.u8(message instanceof Leave ? 'l' : 'B');
        }
        return out.toBytes();
    }

    @SuppressWarnings("EnumOrdinal") // A phase's ordinal is its number in the protocol.
    private static void ack(Ack ack, Writer out) {
        out.u8('A')
                .u32(ack.stamp())
                .u32(ack.heldMicros())
                .i64(ack.arrivedMicros())
                .i64(ack.originMicros());
        out.u8(ack.phase().ordinal()).u32(ack.tick()).u32(ack.inputThrough());
        out.u8(ack.parts().size());
        ack.parts().forEach(part -> out.bytes(encode(part)));
    }

    private static void ticks(Ticks message, Writer out) {
        List<Settled> ticks = message.ticks();
        out.u8('T').u16(ticks.size());
        if (!ticks.isEmpty()) {
            out.u32(ticks.get(0).tick()).u8(ticks.get(0).inputs().size());
        }
        for (int i = 0; i < ticks.size(); i++) {
            List<InputFrame> inputs = ticks.get(i).inputs();
            out.i64(ticks.get(i).hash());
            for (int seat = 0; seat < inputs.size(); seat++) {
                out.frame(
                        Writer.withoutPayload(inputs.get(seat)),
                        i == 0 ? null : ticks.get(i - 1).inputs().get(seat));
            }
        }
        out.u8(message.hostSeat()).frames(message.hostFrames());
    }

    private static void playerList(PlayerList playerList, Writer out) {
        out.u8('P')
                .u8(playerList.needed())
                .u16(playerList.spectators())
                .u8(playerList.players().size());
        for (Player player : playerList.players()) {
            out.u8(player.seat())
                    .text(player.givenName())
                    .flag(player.isReady())
                    .i64(player.key());
            out.text(player.address()).u16(player.port()).lag(player.lag());
        }
    }

    @SuppressWarnings("EnumOrdinal") // A kind's ordinal is its number in the protocol.
    private static void room(Room room, Writer out) {
        out.u8('R').i64(room.id()).u8(room.kind().ordinal()).text(room.game()).text(room.gameVersion());
        out.u16(room.ticksPerSecond()).i64(room.build()).lag(room.lag());
        Config config = room.config();
        out.i64(config.seed()).u8(config.seats()).u16(config.options().size());
        config.options().forEach((name, value) -> out.text(name).text(value));
        out.u16(room.assets().size());
        room.assets().forEach((name, fingerprint) -> out.text(name).i64(fingerprint));
    }
}
