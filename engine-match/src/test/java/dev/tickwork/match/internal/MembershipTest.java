package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.TickworkException;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message.Player;
import dev.tickwork.match.spi.Lag;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MembershipTest {
    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void lobbyWaitsForThePlayersAndAllEnterOnTickOne(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, mode == SimulatedMatch.Mode.SERVER ? 2 : 3, 60);
        Machine ann = match.seat("Ann", 50);
        match.join(new Preferences("", true, 0, 30, Lag.NONE), Lag.NONE, 60);
        match.run(20);
        assertThat(ann.session.hasStarted()).isFalse();
        assertThat(ann.session.playerList().players())
                .last()
                .extracting(Player::givenName, Player::isReady)
                .containsExactly("Ann", true);
        assertThat(ann.session.spectators()).isEqualTo(1);
        Machine bob = match.join("Bob", 200);
        match.runToEnd();
        match.assertAgreed(match.machines.toArray(Machine[]::new));
        assertThat(ann.confirmed().joinedAt).startsWith(1, 1);
        assertThat(bob.engine.view().seat()).isEqualTo(ann.engine.view().seat() + 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVER", "PEERS"})
    void everyoneAgreesOnTheTickAtWhichAKilledPlayerLeft(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 3, 240);
        Machine victim = match.seat("Vic", 20);
        Machine near = match.seat("", 10);
        Machine far = match.seat("", 200);
        match.runUntil(() -> victim.shownTick() >= 100);
        victim.kill();
        match.runToEnd();
        match.assertAgreed(near, far);
        assertThat(far.confirmed().leftAt[victim.session.seat()]).isBetween(85L, 105L);
        assertThat(far.notices).contains("Vic left");
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void frozenPlayerIsDroppedAndGetsItsSeatBack(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 2, 1500);
        Machine leaver = match.seat("", 20);
        Machine sleeper = match.seat("", 60);
        Machine other = match.seat("", 20);
        int seat = sleeper.session.seat();
        match.runUntil(() -> sleeper.shownTick() >= 60);
        leaver.kill();
        // Longer than the room keeps inputs for.
        match.freeze(sleeper, 20);
        match.run(10);
        assertThat(other.confirmed().leftAt[seat]).isPositive();
        assertThat(other.session.confirmedTick()).isGreaterThan(mode == SimulatedMatch.Mode.PEERS ? 520 : 640);
        match.runToEnd();
        match.assertAgreed(sleeper, other);
        assertThat(sleeper.session.seat()).isEqualTo(seat);
        assertThat(other.confirmed().joinedAt[seat]).isGreaterThan(other.confirmed().leftAt[seat]);
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVER", "PEERS"})
    void lateJoinerJumpsInAndANameKeepsItsSeat(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 1, 400);
        Machine ann = match.seat("Ann", 20);
        match.run(2);
        ann.kill();
        Machine stranger = match.seat("", 100);
        Machine back = match.seat("Ann", 100);
        match.runToEnd();
        match.assertAgreed(stranger, back);
        assertThat(back.session.seat()).isEqualTo(ann.session.seat());
        assertThat(back.jumps).isEqualTo(1);
        assertThat(back.confirmed().shots[stranger.session.seat()]).isPositive();
    }

    @Test
    void fifthPlayerWatchesWithoutPredicting() {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.SERVER, 1, 4, 300);
        IntStream.range(0, 4).forEach(i -> match.seat("", 30));
        Machine fifth = match.join("", 100);
        match.runUntil(() -> fifth.shownTick() > 200);
        assertThat(fifth.session.confirmedTick() - fifth.shownTick()).isBetween(0L, 5L);
        match.runToEnd();
        match.assertAgreed(fifth);
        assertThat(fifth.session.seat()).isEqualTo(-1);
        assertThat(fifth.session.rollbacks()).isZero();
        assertThat(fifth.engine.view().isLocal(0)).isFalse();
        assertThat(fifth.notices).contains("Every seat is taken, so you are watching");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void peersEndWithAMessageWhenTheHostIsKilledOrFrozen(boolean killed) {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.PEERS, 1, 2, Long.MAX_VALUE);
        Machine peer = match.join("", 50);
        match.run(2);
        long lost = match.now();
        if (killed) {
            match.room.kill();
        } else {
            match.freeze(match.room, 100);
        }
        match.run(1);
        assertThat(peer.session.trouble())
                .isEqualTo(killed ? "Connection lost. Trying again" : "No answer from the host");
        match.runUntil(() -> !peer.running);
        assertThat(peer.failure).isInstanceOf(TickworkException.class).hasMessageMatching("The host at .* is gone.*");
        assertThat(match.now() - lost).isLessThan((killed ? 5 : 9) * Timing.SECONDS);
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVER", "PEERS"})
    void everyoneEndsOnTheTickAtWhichTheRoomStops(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 1, Long.MAX_VALUE);
        Machine player = match.join("", 150);
        match.run(3);
        match.room.engine.view().endRun();
        match.runToEnd();
        match.assertAgreed(player);
        assertThat(player.notices).last().asString().endsWith("ended the match");
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void gameThatQuitsEndsEverywhereOnThatTick(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 1, Long.MAX_VALUE);
        Machine player = match.join("", 150);
        player.script = (tick, input) -> input.setCommand(tick == 120 ? Arena.QUIT : 0);
        match.runToEnd();
        match.assertAgreed(player);
        assertThat(player.session.confirmedTick()).isEqualTo(120);
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVER", "PEERS"})
    void clocksKeepSixtyTicksASecondWithoutJumpsAndMakeUpAStall(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 1, Long.MAX_VALUE);
        Machine player = match.join(new Preferences("", false, 0, 30, Lag.NONE), new Lag(150, 30), Long.MAX_VALUE);
        match.run(3);
        long start = player.shownTick();
        player.mostTicksInAFrame = 0;
        match.run(10);
        assertThat(player.shownTick() - start).isBetween(598L, 602L);
        assertThat(player.mostTicksInAFrame).isLessThanOrEqualTo(2);
        assertThat(player.session.pingMillis()).isBetween(140, 165);

        match.freeze(player, 0.4);
        match.run(1);
        match.freeze(match.room, 0.4);
        match.run(4);
        assertThat(player.shownTick() - start).isBetween(897L, 903L);
    }

    @Test
    void lateTapAndCommandStillCountOnce() {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.SERVER, 1, 1, 200);
        Machine client = match.join("", 40);
        client.script = (tick, input) -> {
            input.set(Arena.Move.FIRE.ordinal(), tick == 70 ? 1 : 0);
            input.setCommand(tick == 71 ? 5 : 0);
        };
        match.runUntil(() -> client.shownTick() >= 60);
        match.room.node.heldBack.add(client.node);
        match.run(0.5);
        match.room.node.heldBack.clear();
        match.runToEnd();
        match.assertAgreed(client);
        assertThat(client.confirmed().shots[0]).isEqualTo(1);
        assertThat(client.confirmed().commands).isEqualTo(5);
    }
}
