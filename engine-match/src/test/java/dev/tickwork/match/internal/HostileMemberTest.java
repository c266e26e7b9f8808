package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.input.Payload;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Version2;
import dev.tickwork.match.internal.wire.Version2.Check;
import dev.tickwork.match.internal.wire.Version2.Give;
import dev.tickwork.match.internal.wire.Version2.Inputs;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.match.internal.wire.Version2.Piece;
import dev.tickwork.match.internal.wire.Version2.Post;
import dev.tickwork.match.internal.wire.Version2.WantSeats;
import dev.tickwork.match.internal.wire.Version2.WantState;
import dev.tickwork.match.spi.Lag;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a stranger in a relay's room cannot do to the others while keeping to the protocol. */
class HostileMemberTest {
    private final List<Puppet> puppets = new ArrayList<>();
    private SimulatedMatch match;

    /** A member that runs no game, claims to have the state, and says only what the test tells it to. */
    private final class Puppet {
        final SimulatedNetwork.Side link = match.stranger();

        Puppet(boolean spectates) {
            say(new Join(2, "Arena", "", spectates, true, 0, 0, 0, Lag.NONE, 1, 0));
            puppets.add(this);
        }

        void say(Message message) {
            link.transmit(Encoder.encode(message));
        }

        /** Returns the last request for its state, or null. */
        Give request() {
            return link.inbox.stream()
                    .filter(packet -> packet.message() != null && packet.message()[0] == 'G')
                    .map(packet -> (Give) Decoder.reply(packet.message()))
                    .reduce(null, (earlier, later) -> later);
        }

        boolean isIn() {
            return link.other.open;
        }
    }

    private void open(int players, long lastTick) {
        match = new SimulatedMatch(SimulatedMatch.Mode.RELAY, 1, players, lastTick);
        match.network.hasDatagrams = true;
    }

    /** Lets time pass, with a sign of life from each puppet. */
    private void run(double seconds) {
        for (int step = 0; step < Math.round(4 * seconds); step++) {
            puppets.forEach(puppet -> puppet.say(new Inputs(0, 0, 0, 0, List.of())));
            match.run(0.25);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void droppedPlayerGetsTheirSeatBackFromWhoeverTookTheirName(boolean spectates) {
        open(2, 600);
        Machine ann = match.seat("Ann", 40);
        match.runUntil(() -> ann.shownTick() > 30);
        match.freeze(ann, 8);
        match.run(6);
        Machine impostor = match.join(new Preferences("Ann", spectates, 0, 30, Lag.NONE), new Lag(40, 0), 600);
        match.run(1);
        assertThat(impostor.session.seat())
                .as("a restarted player comes back by name")
                .isEqualTo(spectates ? -1 : 1);
        match.runToEnd();
        SimulatedMatch.assertAllAgreed(600, List.of(match.room, ann));
        assertThat(ann.session.seat()).isEqualTo(1);
        assertThat(((MatchException) impostor.failure).reason()).isEqualTo(Reason.NAME_TAKEN);
    }

    @Test
    void droppedPlayerGetsBackIntoARoomThatSpectatorsHaveFilled() {
        open(2, 500);
        Machine ann = match.seat("", 40);
        match.runUntil(() -> ann.shownTick() > 30);
        match.freeze(ann, 6);
        match.run(5.5);
        for (int i = 0; i < 128; i++) {
            new Puppet(true);
        }
        match.runToEnd();
        assertThat(puppets).as("some were refused").anyMatch(puppet -> !puppet.isIn());
        SimulatedMatch.assertAllAgreed(500, List.of(match.room, ann));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void strangersCannotEndAMatchOverACheckpointThatItsPlayersMissed(boolean spectate) {
        open(1, 450);
        match.room.node.forger = bytes -> Decoder.request(bytes) instanceof Check check && check.tick() == 60
                ? Encoder.encode(new WantSeats(1))
                : bytes;
        match.runUntil(() -> match.room.shownTick() > 120);
        new Puppet(spectate).say(new Check(60, 1, 0));
        new Puppet(spectate).say(new Check(60, 2, 0));
        match.runToEnd();
        SimulatedMatch.assertAllAgreed(450, List.of(match.room));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void spectatorsCannotEndOrOutvoteTheMatchOfAPlayerWhoIsAway(long secondsCheck) {
        open(1, 450);
        match.runUntil(() -> match.room.shownTick() > 30);
        match.room.node.cut();
        match.freeze(match.room, 2);
        match.run(1.5);
        new Puppet(true).say(new Check(90, 1, 0));
        new Puppet(true).say(new Check(90, secondsCheck, 0));
        match.runToEnd();
        SimulatedMatch.assertAllAgreed(450, List.of(match.room));
        assertThat(match.room.session.corrections()).isZero();
    }

    @Test
    void spectatorWhoKeepsComingBackCannotKeepTheStateFromANewcomer() {
        open(1, 600);
        match.room.node.blocksDatagrams = true;
        match.runUntil(() -> match.room.shownTick() > 30);
        Puppet donor = new Puppet(true);
        run(0.25);
        Machine late = match.join("", 40);
        int asked = 0;
        for (int step = 0; step < 20; step++) {
            if (donor.request() != null) {
                asked++;
                donor.link.owner.close();
                donor = new Puppet(true);
            }
            run(0.25);
        }
        assertThat(asked).isPositive();
        assertThat(late.session.hasStarted()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 9.5})
    void takerIsBlamedForAStalledStateOnlyIfItHadTimeToAcknowledge(double sentAfterSeconds) {
        open(4, 100);
        long check = match.room.session.confirmed().check();
        match.room.kill();
        Puppet donor = new Puppet(false);
        Puppet taker = new Puppet(false);
        new Puppet(true);
        taker.say(new WantState(0, false));
        run(0.25);
        long id = donor.request().id();
        donor.say(new Offer(id, 0, check, false, 100_000));
        run(sentAfterSeconds);
        donor.say(new Piece(id, true, new byte[Version2.PIECE_BYTES]));
        run(10.5 - sentAfterSeconds);
        assertThat(taker.isIn()).isEqualTo(sentAfterSeconds > 9);
    }

    @Test
    void messagesThatWaitForTheirTickCountAsMemoryUntilTheirSenderGoes() {
        open(4, 100);
        long idle = match.relay.bytesHeld();
        Puppet hoarder = new Puppet(false);
        for (int i = 0; i < 20; i++) {
            hoarder.say(new Post(0, 0, Payload.of(new byte[4000])));
        }
        run(0.25);
        assertThat(match.relay.bytesHeld() - idle).isBetween(80_000L, 100_000L);
        hoarder.link.owner.close();
        run(0.25);
        assertThat(match.relay.bytesHeld()).isEqualTo(idle);
    }

    @Test
    void roomWhoseMatchHasEndedClosesThoughSomeoneLingers() {
        open(2, 600);
        match.seat("", 40).confirmed().faultAt = 20;
        new Puppet(true);
        run(3);
        assertThat(match.machines).noneMatch(machine -> machine.running);
        run(10);
        assertThat(match.relay.isOver()).isTrue();
    }
}
