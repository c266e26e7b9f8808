package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.input.Key;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.spi.Lag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LocalPlayersTest {
    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void twoPlayersAtOneMachineEachDriveASeatAndGetItBack(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, mode == SimulatedMatch.Mode.SERVER ? 2 : 3, 300);
        match.network.hasDatagrams = true;
        match.network.loss = 0.05;
        Machine couch = match.join(new Preferences("Ann", false, 0, 30, Lag.NONE, 2, true), new Lag(80, 0), 300);
        couch.script = (tick, input) -> input.set(couch.scriptedPlayer, 1);
        match.runUntil(() -> couch.shownTick() > 100);
        int first = couch.session.seat();
        couch.node.cut();
        match.runToEnd();
        match.assertAgreed(couch);
        assertThat(couch.session.localSeats()).isEqualTo(3L << first);
        assertThat(couch.engine.view().isLocal(first + 1)).isTrue();
        assertThat(couch.confirmed().x[first]).isLessThan(-200);
        assertThat(couch.confirmed().x[first + 1]).isGreaterThan(200);
    }

    @ParameterizedTest
    @CsvSource({"PEERS, true", "PEERS, false", "SERVER, false", "RELAY, true"})
    void secondPlayerAtAKeyboardTakesASeatByPressingAKey(SimulatedMatch.Mode mode, boolean atOpener) {
        SimulatedMatch match =
                new SimulatedMatch(() -> Arena.game().bind(1, Arena.Move.FIRE, Key.ENTER), mode, 1, 1, 240, 30);
        Machine other = match.seat("", 60);
        Machine couch = atOpener ? match.room : other;
        match.runUntil(() -> couch.shownTick() > 60);
        long before = couch.session.localSeats();
        couch.engine.devices().button(Key.ENTER, true, match.now());
        match.runToEnd();
        match.assertAgreed(other);
        int seat = Long.numberOfTrailingZeros(couch.session.localSeats() & ~before);
        assertThat(seat).isEqualTo(mode == SimulatedMatch.Mode.SERVER ? 1 : 2);
        assertThat(other.confirmed().joinedAt[seat]).isBetween(60L, 80L);
        assertThat(other.confirmed().shots[seat]).isPositive();
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void playerWhoIsNotReadyHoldsTheLobbyOrWatches(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, mode == SimulatedMatch.Mode.SERVER ? 1 : 2, 300);
        Preferences unready = new Preferences("", false, 0, 30, Lag.NONE, 1, false);
        Machine ann = match.join(unready, new Lag(50, 0), 300);
        match.run(3);
        assertThat(match.room.session.hasStarted()).isFalse();
        ann.session.setReady(true);
        match.runUntil(() -> ann.shownTick() > 10);
        Machine bob = match.join(unready, new Lag(50, 0), 300);
        match.runUntil(() -> bob.shownTick() > 150);
        bob.session.setReady(true);
        match.runToEnd();
        match.assertAgreed(ann, bob);
        assertThat(ann.confirmed().joinedAt[ann.session.seat()]).isEqualTo(1);
        assertThat(ann.confirmed().joinedAt[bob.session.seat()]).isBetween(150L, 175L);
    }
}
