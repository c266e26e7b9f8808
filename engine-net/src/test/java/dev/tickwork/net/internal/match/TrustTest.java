package dev.tickwork.net.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.input.InputFrame;
import dev.tickwork.net.arena.Arena;
import dev.tickwork.net.internal.wire.Decoder;
import dev.tickwork.net.internal.wire.Encoder;
import dev.tickwork.net.internal.wire.Lag;
import dev.tickwork.net.internal.wire.Message;
import dev.tickwork.net.internal.wire.Message.Ask;
import dev.tickwork.net.internal.wire.Message.Bye;
import dev.tickwork.net.internal.wire.Message.Desync;
import dev.tickwork.net.internal.wire.Message.Hint;
import dev.tickwork.net.internal.wire.Message.Input;
import dev.tickwork.net.internal.wire.Message.Join;
import dev.tickwork.net.internal.wire.Message.OtherVersion;
import dev.tickwork.net.internal.wire.Message.Refused;
import dev.tickwork.net.internal.wire.Transport;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrustTest {
    private static final Join JOIN = new Join("Arena", "Eve", false, true, 0, 0, 0, Lag.NONE);

    private static List<InputFrame> rightAt(long tick) {
        InputFrame frame = new InputFrame();
        frame.setTick(tick);
        frame.set(Arena.Move.RIGHT.ordinal(), 1);
        return List.of(frame);
    }

    private static Input input(long tick) {
        return new Input(0, 1, 0, 0, rightAt(tick));
    }

    private static Message lastReply(SimulatedNetwork.Side link) {
        List<Message> replies = new ArrayList<>();
        link.owner.poll(new Transport.Receiver() {
            @Override
            public void received(Transport.Link from, byte[] message, long ageNanos) {
                replies.add(Decoder.reply(message));
            }

            @Override
            public void closed(Transport.Link from, String reason) {}
        });
        return replies.get(replies.size() - 1);
    }

    @ParameterizedTest
    @EnumSource(Table.Mode.class)
    void badMessageDropsItsSenderWithTheReasonAndTheMatchGoesOn(Table.Mode mode) {
        Map<String, List<Message>> offences = new LinkedHashMap<>();
        offences.put("repeated its input", List.of(JOIN, input(90), input(90)));
        offences.put("far in the future", List.of(JOIN, input(100_000)));
        offences.put("in the future", List.of(JOIN, new Input(0, 1, 0, 100_000, List.of())));
        offences.put("repeated its handshake", List.of(JOIN, JOIN));
        offences.put("repeated its question", List.of(new Ask(), new Ask()));
        offences.put("has not joined", List.of(input(90)));
        offences.put("without a seat", List.of(new Join("Arena", "", true, true, 0, 0, 0, Lag.NONE), input(90)));
        offences.put("desync that cannot be", List.of(JOIN, new Desync(100_000, true, "x")));
        offences.put("unknown type", List.of(JOIN, new Bye()));
        offences.put("protocol version 1, and this program version 2", List.of(new OtherVersion(2)));
        offences.put("another game: Arena", List.of(new Join("Chess", "", false, true, 0, 0, 0, Lag.NONE)));
        offences.put("The match is gone", List.of(new Join("Arena", "", false, true, 7, 7, 0, Lag.NONE)));
        offences.put("Someone called Ann", List.of(new Join("Arena", "Ann", false, true, 0, 0, 0, Lag.NONE)));
        Table table = new Table(mode, 1, 1, 200);
        Machine honest = table.seat("Ann", 20);
        table.run(1);
        int players = table.room.session.players();
        offences.forEach((reason, messages) -> {
            SimulatedNetwork.Side link = table.stranger();
            messages.forEach(message -> link.transmit(Encoder.encode(message)));
            table.run(0.05);
            assertThat(((Refused) lastReply(link)).reason()).contains(reason);
            assertThat(link.open).isFalse();
            assertThat(table.room.session.players()).isEqualTo(players);
        });
        table.runToEnd();
        table.assertAgreed(honest);
    }

    @Test
    void clientDrivesOnlyItsOwnSeatAndASilentOneLetsGo() {
        Table table = new Table(Table.Mode.SERVER, 1, 1, 240);
        table.seat("", 0).script = (tick, input) -> {};
        table.run(1);
        SimulatedNetwork.Side link = table.stranger();
        link.transmit(Encoder.encode(JOIN));
        link.transmit(Encoder.encode(input(0)));
        table.runToEnd();
        assertThat(table.room.confirmed().x).containsExactly(0, 61, 0, 0);
    }

    @Test
    void strangerOnAPeersPortMovesNobodyAndIsDropped() {
        Table table = new Table(Table.Mode.PEERS, 1, 3, 400);
        Machine a = table.seat("", 20);
        Machine b = table.seat("", 20);
        table.machines.forEach(machine -> machine.script = (tick, input) -> {});
        table.run(1);
        long rollbacks = a.session.rollbacks();
        // The room took the first two ports, and A the third.
        SimulatedNetwork.Side link = table.network.new Node().dial("", 3, Lag.NONE);
        assertThat(link.other.owner).isSameAs(a.node);
        for (long key = 0; key < 40; key++) {
            link.transmit(Encoder.encode(new Hint(key, rightAt(a.shownTick()))));
            table.run(0.1);
        }
        assertThat(a.session.rollbacks()).isEqualTo(rollbacks);
        assertThat(link.other.open).isFalse();
        table.runToEnd();
        table.assertAgreed(a, b);
    }

    @Test
    void roomTurnsAwayMoreMembersThanItHolds() {
        Table table = new Table(Table.Mode.SERVER, 1, 1, 100);
        SimulatedNetwork.Side link = null;
        for (int i = 0; i <= Members.MAX_MEMBERS; i++) {
            link = table.stranger();
            link.transmit(Encoder.encode(new Join("Arena", "", true, false, 0, 0, 0, Lag.NONE)));
        }
        table.run(0.05);
        assertThat(lastReply(link)).isEqualTo(new Refused("The room is full."));
        assertThat(table.room.session.spectators()).isEqualTo(Members.MAX_MEMBERS);
    }

    @ParameterizedTest
    @EnumSource(Table.Mode.class)
    void mutatedTrafficNeverBreaksTheRoom(Table.Mode mode) {
        Table table = new Table(mode, 1, 1, 600);
        Machine honest = table.seat("", 30);
        SplittableRandom random = table.network.random;
        List<byte[]> overheard = new ArrayList<>(List.of(Encoder.encode(JOIN)));
        table.room.node.tap = overheard::add;
        while (table.room.session.confirmedTick() < 500) {
            SimulatedNetwork.Side link = table.stranger();
            link.transmit(Encoder.encode(new Join("Arena", "", false, false, 0, 0, 0, Lag.NONE)));
            for (int i = 0; i < 3; i++) {
                byte[] message = overheard.get(random.nextInt(overheard.size())).clone();
                message[1 + random.nextInt(message.length - 1)] = (byte) random.nextInt();
                link.transmit(message);
            }
            table.run(0.02);
            link.owner.close();
        }
        table.runToEnd();
        table.assertAgreed(honest);
    }
}
