package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.input.InputFrame;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Ask;
import dev.tickwork.match.internal.wire.Message.Bye;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.Hint;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.OtherVersion;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrustTest {
    private static final int MAX_MEMBERS = 128;
    private static final Join JOIN = new Join(1, "Arena", "Eve", false, true, 0, 0, 0, Lag.NONE, 1, 0);

    private static List<InputFrame> rightAt(long tick) {
        InputFrame frame = new InputFrame();
        frame.setTick(tick);
        frame.set(Arena.Move.RIGHT.ordinal(), 1);
        return List.of(frame);
    }

    private static Input input(long tick) {
        return new Input(0, 1, 0, 0, rightAt(tick));
    }

    static Message lastReply(SimulatedNetwork.Side link) {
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
    @EnumSource(names = {"SERVER", "PEERS"})
    void badMessageDropsItsSenderWithTheReasonAndTheMatchGoesOn(SimulatedMatch.Mode mode) {
        Map<String, List<Message>> offences = new LinkedHashMap<>();
        offences.put("repeated its input", List.of(JOIN, input(90), input(90)));
        offences.put("far in the future", List.of(JOIN, input(100_000)));
        offences.put("in the future", List.of(JOIN, new Input(0, 1, 0, 100_000, List.of())));
        offences.put("repeated its handshake", List.of(JOIN, JOIN));
        offences.put("repeated its question", List.of(new Ask(1), new Ask(1)));
        offences.put("has not joined", List.of(input(90)));
        offences.put(
                "without a seat", List.of(new Join(1, "Arena", "", true, true, 0, 0, 0, Lag.NONE, 1, 0), input(90)));
        offences.put("desync that cannot be", List.of(JOIN, new Desync(100_000, true, "x")));
        offences.put("unknown type", List.of(JOIN, new Bye()));
        offences.put("protocol version 2, and this program version 3", List.of(new OtherVersion(3)));
        offences.put("another game: Arena", List.of(new Join(1, "Chess", "", false, true, 0, 0, 0, Lag.NONE, 1, 0)));
        offences.put("The match is gone", List.of(new Join(1, "Arena", "", false, true, 7, 7, 0, Lag.NONE, 1, 0)));
        offences.put("Someone called Ann", List.of(new Join(1, "Arena", "Ann", false, true, 0, 0, 0, Lag.NONE, 1, 0)));
        SimulatedMatch match = new SimulatedMatch(mode, 1, 1, 200);
        Machine honest = match.seat("Ann", 20);
        match.run(1);
        int players = match.room.session.players().size();
        offences.forEach((reason, messages) -> {
            SimulatedNetwork.Side link = match.stranger();
            messages.forEach(message -> link.transmit(Encoder.encode(message)));
            match.run(0.05);
            assertThat(((Refused) lastReply(link)).reason()).contains(reason);
            assertThat(link.open).isFalse();
            assertThat(match.room.session.players().size()).isEqualTo(players);
        });
        match.runToEnd();
        match.assertAgreed(honest);
    }

    @Test
    void clientDrivesOnlyItsOwnSeatAndASilentOneLetsGo() {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.SERVER, 1, 1, 240);
        match.seat("", 0).script = (tick, input) -> {};
        match.run(1);
        SimulatedNetwork.Side link = match.stranger();
        link.transmit(Encoder.encode(JOIN));
        link.transmit(Encoder.encode(input(0)));
        match.runToEnd();
        assertThat(match.room.confirmed().x).containsExactly(0, 61, 0, 0);
    }

    @Test
    void strangerOnAPeersPortMovesNobodyAndIsDropped() {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.PEERS, 1, 3, 400);
        Machine a = match.seat("", 20);
        Machine b = match.seat("", 20);
        match.machines.forEach(machine -> machine.script = (tick, input) -> {});
        match.run(1);
        long rollbacks = a.session.rollbacks();
        // The room took the first two ports, and A the third.
        SimulatedNetwork.Side link = match.network.new Node().dialPeer("", 3, Lag.NONE);
        assertThat(link.other.owner).isSameAs(a.node);
        for (long key = 0; key < 40; key++) {
            link.transmit(Encoder.encode(new Hint(key, rightAt(a.shownTick()))));
            match.run(0.1);
        }
        assertThat(a.session.rollbacks()).isEqualTo(rollbacks);
        assertThat(link.other.open).isFalse();
        match.runToEnd();
        match.assertAgreed(a, b);
    }

    @Test
    void roomTurnsAwayMoreMembersThanItHolds() {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.SERVER, 1, 1, 100);
        SimulatedNetwork.Side link = null;
        for (int i = 0; i <= MAX_MEMBERS; i++) {
            link = match.stranger();
            link.transmit(Encoder.encode(new Join(1, "Arena", "", true, false, 0, 0, 0, Lag.NONE, 1, 0)));
        }
        match.run(0.05);
        assertThat(lastReply(link)).isEqualTo(new Refused("The room is full."));
        assertThat(match.room.session.spectators()).isEqualTo(MAX_MEMBERS);
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVER", "PEERS"})
    void mutatedTrafficNeverBreaksTheRoom(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 1, 600);
        Machine honest = match.seat("", 30);
        SplittableRandom random = match.network.random;
        List<byte[]> overheard = new ArrayList<>(List.of(Encoder.encode(JOIN)));
        match.room.node.tap = overheard::add;
        while (match.room.session.confirmedTick() < 500) {
            SimulatedNetwork.Side link = match.stranger();
            link.transmit(Encoder.encode(new Join(1, "Arena", "", false, false, 0, 0, 0, Lag.NONE, 1, 0)));
            for (int i = 0; i < 3; i++) {
                byte[] message = overheard.get(random.nextInt(overheard.size())).clone();
                message[1 + random.nextInt(message.length - 1)] = (byte) random.nextInt();
                link.transmit(message);
            }
            match.run(0.02);
            link.owner.close();
        }
        match.runToEnd();
        match.assertAgreed(honest);
    }
}
