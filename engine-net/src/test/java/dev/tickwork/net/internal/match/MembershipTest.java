package dev.tickwork.net.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.TickworkException;
import dev.tickwork.net.arena.Arena;
import dev.tickwork.net.internal.wire.Lag;
import dev.tickwork.net.internal.wire.Message.Player;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MembershipTest {
    @ParameterizedTest
    @EnumSource(Table.Mode.class)
    void lobbyWaitsForThePlayersAndAllEnterOnTickOne(Table.Mode mode) {
        Table table = new Table(mode, 1, mode == Table.Mode.PEERS ? 3 : 2, 60);
        Machine ann = table.seat("Ann", 50);
        table.join(new Preferences("", true, 0, 30, Lag.NONE), Lag.NONE, 60);
        table.run(20);
        assertThat(ann.session.hasStarted()).isFalse();
        assertThat(ann.session.roster().players())
                .last()
                .extracting(Player::name, Player::isReady)
                .containsExactly("Ann", true);
        assertThat(ann.session.spectators()).isEqualTo(1);
        Machine bob = table.join("Bob", 200);
        table.runToEnd();
        table.assertAgreed(table.machines.toArray(Machine[]::new));
        assertThat(ann.confirmed().joinedAt).startsWith(1, 1);
        assertThat(bob.host.view().seat()).isEqualTo(ann.host.view().seat() + 1);
    }

    @ParameterizedTest
    @EnumSource(Table.Mode.class)
    void everyoneAgreesOnTheTickAtWhichAKilledPlayerLeft(Table.Mode mode) {
        Table table = new Table(mode, 1, 3, 240);
        Machine victim = table.seat("Vic", 20);
        Machine near = table.seat("", 10);
        Machine far = table.seat("", 200);
        table.runUntil(() -> victim.shownTick() >= 100);
        victim.kill();
        table.runToEnd();
        table.assertAgreed(near, far);
        assertThat(far.confirmed().leftAt[victim.session.seat()]).isBetween(85L, 105L);
        assertThat(far.notices).contains("Vic left");
    }

    @ParameterizedTest
    @EnumSource(Table.Mode.class)
    void frozenPlayerIsDroppedAndGetsItsSeatBack(Table.Mode mode) {
        Table table = new Table(mode, 1, 2, 1500);
        Machine leaver = table.seat("", 20);
        Machine sleeper = table.seat("", 60);
        Machine other = table.seat("", 20);
        int seat = sleeper.session.seat();
        table.runUntil(() -> sleeper.shownTick() >= 60);
        leaver.kill();
        // Longer than the room keeps inputs for.
        table.freeze(sleeper, 20);
        table.run(10);
        assertThat(other.confirmed().leftAt[seat]).isPositive();
        assertThat(other.session.confirmedTick()).isGreaterThan(mode == Table.Mode.SERVER ? 640 : 520);
        table.runToEnd();
        table.assertAgreed(sleeper, other);
        assertThat(sleeper.session.seat()).isEqualTo(seat);
        assertThat(other.confirmed().joinedAt[seat]).isGreaterThan(other.confirmed().leftAt[seat]);
    }

    @ParameterizedTest
    @EnumSource(Table.Mode.class)
    void lateJoinerJumpsInAndANameKeepsItsSeat(Table.Mode mode) {
        Table table = new Table(mode, 1, 1, 400);
        Machine ann = table.seat("Ann", 20);
        table.run(2);
        ann.kill();
        Machine stranger = table.seat("", 100);
        Machine back = table.seat("Ann", 100);
        table.runToEnd();
        table.assertAgreed(stranger, back);
        assertThat(back.session.seat()).isEqualTo(ann.session.seat());
        assertThat(back.jumps).isEqualTo(1);
        assertThat(back.confirmed().shots[stranger.session.seat()]).isPositive();
    }

    @Test
    void fifthPlayerWatchesWithoutPredicting() {
        Table table = new Table(Table.Mode.SERVER, 1, 4, 300);
        IntStream.range(0, 4).forEach(i -> table.seat("", 30));
        Machine fifth = table.join("", 100);
        table.runUntil(() -> fifth.shownTick() > 200);
        assertThat(fifth.session.confirmedTick() - fifth.shownTick()).isBetween(0L, 5L);
        table.runToEnd();
        table.assertAgreed(fifth);
        assertThat(fifth.session.seat()).isEqualTo(-1);
        assertThat(fifth.session.rollbacks()).isZero();
        assertThat(fifth.host.view().isLocal(0)).isFalse();
        assertThat(fifth.notices).contains("Every seat is taken, so you are watching");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void peersEndWithAMessageWhenTheHostIsKilledOrFrozen(boolean killed) {
        Table table = new Table(Table.Mode.PEERS, 1, 2, Long.MAX_VALUE);
        Machine peer = table.join("", 50);
        table.run(2);
        long lost = table.now();
        if (killed) {
            table.room.kill();
        } else {
            table.freeze(table.room, 100);
        }
        table.run(1);
        assertThat(peer.session.trouble())
                .isEqualTo(killed ? "Connection lost. Trying again" : "No answer from the host");
        table.runUntil(() -> !peer.running);
        assertThat(peer.failure).isInstanceOf(TickworkException.class).hasMessageMatching("The host at .* is gone.*");
        assertThat(table.now() - lost).isLessThan((killed ? 5 : 9) * Timing.SECONDS);
    }

    @ParameterizedTest
    @EnumSource(Table.Mode.class)
    void everyoneEndsOnTheTickAtWhichTheRoomStops(Table.Mode mode) {
        Table table = new Table(mode, 1, 1, Long.MAX_VALUE);
        Machine player = table.join("", 150);
        table.run(3);
        table.room.host.stop();
        table.runToEnd();
        table.assertAgreed(player);
        assertThat(player.notices).last().asString().endsWith("ended the match");
    }

    @ParameterizedTest
    @EnumSource(Table.Mode.class)
    void gameThatQuitsEndsEverywhereOnThatTick(Table.Mode mode) {
        Table table = new Table(mode, 1, 1, Long.MAX_VALUE);
        Machine player = table.join("", 150);
        player.script = (tick, input) -> input.setCommand(tick == 120 ? Arena.QUIT : 0);
        table.runToEnd();
        table.assertAgreed(player);
        assertThat(player.session.confirmedTick()).isEqualTo(120);
    }

    @ParameterizedTest
    @EnumSource(Table.Mode.class)
    void clocksKeepSixtyTicksASecondWithoutJumpsAndMakeUpAStall(Table.Mode mode) {
        Table table = new Table(mode, 1, 1, Long.MAX_VALUE);
        Machine player = table.join(new Preferences("", false, 0, 30, Lag.NONE), new Lag(150, 30), Long.MAX_VALUE);
        table.run(3);
        long start = player.shownTick();
        player.mostTicksInAFrame = 0;
        table.run(10);
        assertThat(player.shownTick() - start).isBetween(598L, 602L);
        assertThat(player.mostTicksInAFrame).isLessThanOrEqualTo(2);
        assertThat(player.session.pingMillis()).isBetween(140, 165);

        table.freeze(player, 0.4);
        table.run(1);
        table.freeze(table.room, 0.4);
        table.run(4);
        assertThat(player.shownTick() - start).isBetween(897L, 903L);
    }

    @Test
    void lateTapAndCommandStillCountOnce() {
        Table table = new Table(Table.Mode.SERVER, 1, 1, 200);
        Machine client = table.join("", 40);
        client.script = (tick, input) -> {
            input.set(Arena.Move.FIRE.ordinal(), tick == 70 ? 1 : 0);
            input.setCommand(tick == 71 ? 5 : 0);
        };
        table.runUntil(() -> client.shownTick() >= 60);
        table.room.node.heldBack.add(client.node);
        table.run(0.5);
        table.room.node.heldBack.clear();
        table.runToEnd();
        table.assertAgreed(client);
        assertThat(client.confirmed().shots[0]).isEqualTo(1);
        assertThat(client.confirmed().commands).isEqualTo(5);
    }
}
