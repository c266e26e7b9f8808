package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Config;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.internal.room.RelayRoom;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.transfer.BaseState;
import dev.tickwork.match.internal.transfer.OutgoingState;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Version2.Arrival;
import dev.tickwork.match.internal.wire.Version2.Check;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Inputs;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.match.internal.wire.Version2.Open;
import dev.tickwork.match.internal.wire.Version2.Opening;
import dev.tickwork.match.internal.wire.Version2.Piece;
import dev.tickwork.match.internal.wire.Version2.Post;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.internal.wire.Version2.WantSeats;
import dev.tickwork.match.internal.wire.Version2.WantState;
import dev.tickwork.match.internal.wire.Version2Encoder;
import dev.tickwork.match.internal.wire.WireTest;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport.Link;
import dev.tickwork.replay.Replay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Matches in a room that never sees the game, on a network that loses, repeats and reorders datagrams. */
class RelayTest {
    private static SimulatedMatch match(int players, long lastTick) {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.RELAY, 1, players, lastTick);
        match.network.hasDatagrams = true;
        match.network.loss = 0.05;
        return match;
    }

    private static Machine spectator(SimulatedMatch match, long lastTick) {
        return match.join(new Preferences("", true, 0, 30, Lag.NONE), new Lag(40, 0), lastTick);
    }

    @Test
    void matchGoesOnWithoutItsOpenerAndALateJoinerGetsTheStateFromWhoeverIsLeft() {
        SimulatedMatch match = match(2, 500);
        Machine ann = match.seat("Ann", 100);
        match.runUntil(() -> ann.shownTick() > 100);
        match.room.kill();
        match.run(1);
        Machine late = match.join("Bob", 60);
        Machine watcher = spectator(match, 500);
        match.runToEnd();
        SimulatedMatch.assertAllAgreed(500, List.of(ann, late, watcher));
        assertThat(ann.confirmed().leftAt[0]).isBetween(90L, 110L);
        assertThat(ann.confirmed().shots[late.session.seat()]).isPositive();
        match.run(1);
        assertThat(match.relay.isOver())
                .as("over while the opener's seat is kept")
                .isFalse();
        match.run(15);
        assertThat(match.relay.isOver()).isTrue();
    }

    @Test
    void onlyWhoeverHasTheLowestSeatStartsARoomThatIsNotFull() {
        SimulatedMatch match = match(4, 120);
        Machine ann = match.seat("Ann", 40);
        Machine bob = match.seat("Bob", 40);
        ann.session.start();
        match.run(2);
        assertThat(List.of(match.room.session.canStart(), ann.session.canStart(), ann.session.hasStarted()))
                .containsExactly(true, false, false);

        match.room.kill();
        match.runUntil(ann.session::canStart);
        match.run(1);
        assertThat(ann.session.hasStarted()).isFalse();
        ann.session.start();
        match.runToEnd();
        SimulatedMatch.assertAllAgreed(120, List.of(ann, bob));
    }

    @Test
    void frozenPlayersSeatIsKeptFromANewcomerWhoMovesUpOnceAnotherLeaves() {
        SimulatedMatch match = match(4, 1100);
        Machine sleeper = match.seat("", 100);
        Machine ann = match.seat("Ann", 50);
        Machine bob = match.seat("Bob", 50);
        match.runUntil(() -> sleeper.shownTick() > 60);
        match.freeze(sleeper, 10);
        match.run(7);
        Machine newcomer = match.join("", 30);
        match.run(5);
        assertThat(sleeper.session.seat()).isEqualTo(1);
        assertThat(newcomer.session.seat()).isEqualTo(-1);
        assertThat(match.relay.summary())
                .extracting("game", "players", "seats", "members", "hasStarted")
                .containsExactly("Arena", 4, 4, 5, true);
        bob.engine.view().endRun();
        match.runToEnd();
        SimulatedMatch.assertAllAgreed(1100, List.of(match.room, sleeper, ann, newcomer));
        assertThat(ann.confirmed().joinedAt[1]).isGreaterThan(ann.confirmed().leftAt[1]);
        assertThat(newcomer.session.seat()).isEqualTo(3);
        assertThat(ann.confirmed().joinedAt[3]).isGreaterThan(700);
    }

    @Test
    void clockStandsWhileTheOnlyPlayerIsAway() {
        SimulatedMatch match = match(1, 400);
        match.runUntil(() -> match.room.shownTick() > 60);
        match.freeze(match.room, 25);
        match.runToEnd();
        assertThat(match.room.failure).isNull();
        assertThat(match.room.hashes).hasSize(400);
        match.run(0.5);
        assertThat(match.relay.isOver())
                .as("over once its last player has left")
                .isTrue();
    }

    @Test
    void newcomerIsToldWhenNobodyHasTheState() {
        SimulatedMatch match = match(1, 400);
        match.runUntil(() -> match.room.shownTick() > 60);
        match.room.kill();
        Machine late = match.join("", 50);
        match.runToEnd();
        assertThat(((MatchException) late.failure).reason()).isEqualTo(Reason.STATE_UNAVAILABLE);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void oddMachineOutIsCorrectedAndTheOthersAreNot(int odd) {
        SimulatedMatch match = match(3, 400);
        List<Machine> all = List.of(match.room, match.seat("", 30), match.seat("", 150), spectator(match, 400));
        all.get(odd).confirmed().faultAt = 100;
        match.runToEnd();
        all.get(odd).hashes.keySet().removeIf(tick -> tick >= 100 && tick < 200);
        SimulatedMatch.assertAllAgreed(400, all);
        for (Machine machine : all) {
            assertThat(machine.session.corrections()).isEqualTo(machine == all.get(odd) ? 1 : 0);
        }
    }

    @Test
    void twoWhoDisagreeEachWriteAReplayWhateverSpectatorsSay() {
        SimulatedMatch match = match(2, 600);
        Machine ann = match.seat("Ann", 80);
        for (Machine faulty : List.of(ann, spectator(match, 600), spectator(match, 600))) {
            faulty.confirmed().faultAt = 100;
        }
        match.runToEnd();
        for (Machine machine : List.of(match.room, ann)) {
            DesyncException desync = (DesyncException) machine.failure;
            assertThat(desync).hasMessageStartingWith("Desync at tick 105: Player 1 and Ann differ in game.score.");
            Path replay = Path.of(desync.getMessage().replaceAll("(?s).*replay is in ", ""));
            assertThat(Replay.read(replay).lastTick()).isGreaterThanOrEqualTo(105);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"another state", "another check", "noise"})
    void forgedStateIsRefusedAndAnotherMemberIsAsked(String forgery) {
        SimulatedMatch match = match(3, 600);
        Machine ann = match.seat("", 30);
        Machine bob = match.seat("", 30);
        match.runUntil(() -> ann.shownTick() > 60);
        Simulation forged = Arena.game().simulate(1);
        BaseState base = new BaseState(forged);
        List<byte[]> pieces = new ArrayList<>();
        match.room.node.forger = bytes -> {
            Message message = Decoder.request(bytes);
            if (message instanceof Offer offer) {
                forged.step(offer.tick() - forged.tick());
                BaseState.Packed state = base.pack(forged, 0);
                new OutgoingState(offer.id(), state)
                        .send(OutgoingState.WINDOW, piece -> pieces.add(Encoder.encode(piece)));
                long check = forgery.equals("another check") ? state.check() : offer.check();
                return Encoder.encode(new Offer(offer.id(), offer.tick(), check, false, state.difference().length));
            }
            if (message instanceof Piece piece) {
                // The forger would refuse an acknowledgement of more than it thinks that it sent.
                match.freeze(match.room, 100);
                return forgery.equals("noise")
                        ? Encoder.encode(new Piece(piece.id(), true, new byte[50]))
                        : pieces.get(0);
            }
            return bytes;
        };
        Machine late = match.join("", 50);
        match.runUntil(() -> !ann.running && !bob.running && !late.running);
        assertThat(pieces).as("the forger was asked").hasSize(1);
        SimulatedMatch.assertAllAgreed(600, List.of(ann, bob, late));
        assertThat(late.jumps).isEqualTo(1);
    }

    @Test
    void memberThatBreaksARuleIsDroppedWithTheReasonAndTheMatchGoesOn() {
        Join join = new Join(2, "Arena", "", false, true, 0, 0, 0, Lag.NONE, 1, 0);
        InputFrame frame = new InputFrame();
        frame.setTick(1000);
        Post post = new Post(0, 0, Payload.of(new byte[Payload.MAX_BYTES]));
        Map<String, List<Message>> offences = new LinkedHashMap<>();
        offences.put("not its own", List.of(new Inputs(0, 0, 0, 0, List.of(new Track(0, List.of(frame))))));
        offences.put("far in the future", List.of(new Inputs(0, 0, 0, 0, List.of(new Track(1, List.of(frame))))));
        offences.put("which is in the future", List.of(new Inputs(0, 1000, 0, 0, List.of())));
        offences.put("too often", Collections.nCopies(30, post));
        offences.put("without a seat", List.of(new Post(1, 0, post.payload())));
        offences.put("twice", Collections.nCopies(2, new Arrival(0, "", null)));
        offences.put("which has none", List.of(new Check(7, 0, 0)));
        offences.put("messages a second", Collections.nCopies(2100, new WantSeats(1)));
        offences.put("more than 8192 bytes", List.of(new Open(false, new byte[9000])));
        offences.put("repeated its handshake", List.of(new Open(true, new byte[9])));
        offences.put("cannot be", List.of(new Desync(15, true, "x")));
        offences.put("another protocol version", List.of(new Input(0, 0, 0, 0, List.of())));
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.RELAY, 1, 1, 200);
        match.run(1);
        offences.forEach((reason, messages) -> {
            SimulatedNetwork.Side link = match.stranger();
            link.transmit(Encoder.encode(join));
            messages.forEach(message -> link.transmit(Encoder.encode(message)));
            match.run(0.05);
            assertThat(((Declined) TrustTest.lastReply(link)).text()).contains(reason);
            assertThat(link.open).isFalse();
        });
        match.runToEnd();
        SimulatedMatch.assertAllAgreed(200, List.of(match.room));
    }

    @Test
    void mutatedTrafficNeverThrowsOutOfTheRoomOrHarmsItsPlayers() {
        for (int seed = 0; seed < Integer.getInteger("fuzz.rounds", 2); seed++) {
            SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.RELAY, seed, 3, 600);
            List<Machine> honest = List.of(match.room, match.seat("", 30), match.seat("", 30));
            SplittableRandom random = match.network.random;
            List<byte[]> overheard = new ArrayList<>();
            WireTest.requests().forEach(message -> overheard.add(Encoder.encode(message)));
            for (long id = 0; id < 40; id++) {
                Stream.of(
                                new WantState(0, id % 2 == 0),
                                new Got(id, id),
                                new Offer(id, 15 * id, 1, true, 9),
                                new Piece(id, true, new byte[9]))
                        .forEach(message -> overheard.add(Encoder.encode(message)));
            }
            int fixed = overheard.size();
            match.roomNode.tap = overheard::add;
            List<SimulatedNetwork.Side> links = new ArrayList<>();
            while (match.room.session.confirmedTick() < 500) {
                links.removeIf(link -> !link.other.open);
                if (links.size() < 4) {
                    links.add(match.stranger());
                    links.get(links.size() - 1)
                            .transmit(Encoder.encode(
                                    new Join(2, "Arena", "", random.nextBoolean(), true, 0, 0, 0, Lag.NONE, 2, 0)));
                }
                for (SimulatedNetwork.Side link : links) {
                    byte[] message = overheard
                            .get(random.nextInt(random.nextBoolean() ? fixed : overheard.size()))
                            .clone();
                    if (random.nextBoolean()) {
                        message[random.nextInt(message.length)] = (byte) random.nextInt();
                    }
                    link.transmit(message);
                }
                match.run(0.004);
            }
            match.runToEnd();
            SimulatedMatch.assertAllAgreed(600, honest);
        }
    }

    @Test
    void mutatedDescriptionOpensARoomOrIsRefused() {
        Room room = new Room(
                1, Kind.RELAY, "Arena", "1", 60, 2, Lag.NONE, Config.of(3, 4, Map.of("--map", "a")), Map.of("a", 5L));
        byte[] whole =
                Encoder.encode(Version2Encoder.pieces(new Opening(1, 1, room)).get(0));
        SimulatedNetwork network = new SimulatedNetwork(1);
        int opened = 0;
        for (int i = 0; i < 1000; i++) {
            SimulatedNetwork.Node node = network.new Node();
            RelayRoom relay = new RelayRoom(node, network.random, 0);
            Link link = network.new Side(node);
            byte[] message = whole.clone();
            message[network.random.nextInt(message.length)] = (byte) network.random.nextInt();
            relay.openedBy(link);
            relay.received(link, message, 0);
            relay.received(link, Encoder.encode(new Join(2, "Arena", "", false, true, 0, 0, 0, Lag.NONE, 8, 0)), 0);
            relay.advance(1_000_000);
            opened += relay.summary().members();
        }
        assertThat(opened).isBetween(200, 800);
    }
}
