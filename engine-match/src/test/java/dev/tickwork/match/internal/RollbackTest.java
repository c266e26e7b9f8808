package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.arena.Arena.Move;
import dev.tickwork.match.internal.prediction.EffectFilter;
import dev.tickwork.match.internal.prediction.Predictor;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.math.Blend;
import dev.tickwork.replay.Replay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackTest {
    private static final int FIRE = Move.FIRE.ordinal();
    private static final int RIGHT = Move.RIGHT.ordinal();

    private static void keepStill(SimulatedMatch match) {
        match.machines.forEach(machine -> machine.script = (tick, input) -> {});
    }

    @Test
    void correctionSurvivesAStall() {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.PEERS, 1, 3, 200, 8);
        Machine a = match.seat("A", 0);
        Machine c = match.seat("C", 0);
        Machine b = match.room;
        keepStill(match);
        match.runUntil(() -> a.shownTick() >= 50);
        long held = c.shownTick();
        a.node.heldBack.addAll(List.of(b.node, c.node));
        b.node.heldBack.add(c.node);
        b.script = (tick, input) -> input.set(RIGHT, 1);
        match.run(0.5);
        assertThat(a.shownTick()).isBetween(held + 6, held + 8);
        assertThat(a.shown().x[0]).isZero();

        a.node.heldBack.remove(b.node);
        match.run(0.1);
        assertThat(a.shownTick()).isLessThanOrEqualTo(held + 8);
        assertThat(a.shown().x[0]).isPositive();
        assertThat(b.session.trouble()).isEqualTo("Waiting for C");

        a.node.heldBack.clear();
        b.node.heldBack.clear();
        match.runToEnd();
        match.assertAgreed(a, c);
        assertThat(a.hashes).hasSize(200);
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void lateJoinerOnAQuickLinkGetsIntoTheGameWhateverItsPhase(SimulatedMatch.Mode mode) {
        joinAtPhases(mode, 6);
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    @Tag("slow")
    void lateJoinerGetsInAtEveryMillisecondOfATick(SimulatedMatch.Mode mode) {
        joinAtPhases(mode, 1);
    }

    private void joinAtPhases(SimulatedMatch.Mode mode, int stepMillis) {
        for (long seed = 1; seed <= 30; seed += stepMillis) {
            SimulatedMatch match = new SimulatedMatch(mode, seed, 1, 1000);
            if (mode == SimulatedMatch.Mode.SERVER) match.join("first", 0);
            match.run(1 + seed / 1000.0);
            Machine late = match.join("late", 0);
            match.run(1);
            assertThat(late.session.confirmed().lastInput(1).isPresent())
                    .as("seed %d", seed)
                    .isTrue();
        }
    }

    @Test
    void onlyConfirmedTicksAreCompared() {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.PEERS, 1, 2, 1000);
        Machine peer = match.join("", 100);
        match.runToEnd();
        match.assertAgreed(peer);
        assertThat(peer.session.rollbacks()).isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"peer 500", "host 500", "peer 1000", "peer 100"})
    void desyncNamesTheTickAndTheFieldOnEveryPeerAndEachWritesAReplay(String fault) {
        long tick = Long.parseLong(fault.substring(5));
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.PEERS, 1, 2, 1000);
        match.version = tick == 100 ? 1 : 2;
        Machine peer = match.join("", 100);
        (fault.startsWith("peer") ? peer : match.room).confirmed().faultAt = tick;
        match.runToEnd();
        for (Machine machine : match.machines) {
            DesyncException desync = (DesyncException) machine.failure;
            assertThat(desync.tick()).isEqualTo(tick);
            assertThat(desync.field()).endsWith("score");
            Path replay = Path.of(desync.getMessage().replaceAll("(?s).*replay is in ", ""));
            assertThat(Replay.read(replay).lastTick()).isGreaterThanOrEqualTo(tick);
        }
    }

    @Test
    void spectatorsDesyncEndsNobodyElsesMatch() {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.PEERS, 1, 2, 200);
        Machine peer = match.join("", 40);
        Machine spectator = match.join(new Preferences("", true, 0, 30, Lag.NONE), Lag.NONE, 200);
        spectator.confirmed().faultAt = 50;
        match.runToEnd();
        match.assertAgreed(peer);
        assertThat(((DesyncException) spectator.failure).tick()).isEqualTo(50);
    }

    @Test
    void wrongSpawnAndKillAreUndoneWhole() {
        Simulation truth = Arena.game().simulate(1);
        Machine machine = new Machine(Arena.game(), new SimulatedNetwork(1), 100, 1);
        Predictor predictor = machine.sessions(truth, new Preferences("", false, 0, 30, Lag.NONE))
                .predictor();
        InputFrame rumour = new InputFrame();
        rumour.setTick(20);
        rumour.set(FIRE, 1);
        predictor.hear(0, List.of(rumour));
        predictor.advance(25, 25);
        assertThat(machine.shown().enemies.size()).isEqualTo(2);

        for (int tick = 1; tick <= 31; tick++) {
            truth.input(0).set(FIRE, tick == 30 ? 1 : 0);
            truth.step();
            List<InputFrame> inputs = Stream.generate(InputFrame::new).limit(4).toList();
            IntStream.range(0, 4).forEach(seat -> inputs.get(seat).copyFrom(truth.lastInput(seat)));
            predictor.settled(new Settled(tick, 0, inputs));
            if (tick >= 25) {
                predictor.advance(1, tick);
            }
        }
        Arena expected = truth.scene(Arena.class);
        Arena shown = machine.shown();
        assertThat(IntStream.range(0, shown.enemies.size()).map(i -> shown.enemies.get(i).id))
                .containsExactly(1, 2, 3);
        assertThat(shown.lastBullet).isEqualTo(expected.lastBullet);
        assertThat(shown.bullets.resolve(shown.lastBullet)).isSameAs(shown.bullets.get(0));
        assertThat(machine.engine.simulation().hash()).isEqualTo(truth.hash());
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void everyShotSoundsOnceWhoeverFiredItAndHoweverOftenItsTickRuns(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 2, 400);
        Machine near = match.join("", 150);
        match.join("", 100);
        match.runToEnd();
        assertThat(near.session.repeatedTicks()).isGreaterThan(400);
        assertThat(near.cueTicks)
                .hasSize(IntStream.of(near.confirmed().shots).sum())
                .hasSizeGreaterThan(15);
    }

    @Test
    void cueThatACorrectionMovesByAFewTicksDoesNotPlayAgain() {
        List<PlayedEffect> played = new ArrayList<>();
        EffectFilter filter = new EffectFilter(played::add, 5);
        List<PlayedEffect> shot = List.of(new PlayedEffect(Arena.SHOT));
        filter.offer(shot, 10);
        filter.undoFrom(8);
        filter.offer(shot, 12);
        assertThat(played).hasSize(1);
        filter.offer(shot, 13);
        assertThat(played).hasSize(2);
    }

    @Test
    void correctionGlidesOnScreen() {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.PEERS, 1, 2, 200);
        Machine peer = match.join("", 300);
        keepStill(match);
        match.room.script = (tick, input) -> input.set(RIGHT, tick >= 60 ? 1 : 0);
        Blend blend = peer.wiring.get(Blend.class);
        float[] drawn = new float[2];
        float[] longestMove = new float[2];
        match.runUntil(() -> {
            blend.beginFrame(peer.shownTick(), 1);
            float[] now = {blend.x(peer.shown().marker), peer.shown().marker.x()};
            for (int i = 0; i < 2; i++) {
                longestMove[i] = Math.max(longestMove[i], now[i] - drawn[i]);
                drawn[i] = now[i];
            }
            return peer.shownTick() >= 150;
        });
        assertThat(longestMove[1]).isGreaterThanOrEqualTo(9);
        assertThat(longestMove[0]).isLessThan(longestMove[1] / 2);
        assertThat(drawn[0]).isEqualTo(drawn[1]);
    }

    @Test
    void peersHearEachOtherWithoutWaitingForTheHost() {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.PEERS, 1, 3, 300);
        match.room.node.lag = new Lag(300, 0);
        Machine a = match.seat("A", 10);
        Machine b = match.seat("B", 10);
        keepStill(match);
        a.script = (tick, input) -> input.set(RIGHT, tick >= 100 ? 1 : 0);
        match.runUntil(() -> b.shown().x[1] > 0);
        assertThat(b.shownTick()).isBetween(100L, 103L);
        assertThat(b.session.confirmedTick()).isLessThan(90);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void ownInputShowsAfterTheInputDelayAndTheServerUsesItOnThatTick(int delay) {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.SERVER, 1, 1, 300);
        Machine client = match.join(new Preferences("", false, delay, 30, Lag.NONE), new Lag(150, 30), 300);
        client.script = (tick, input) -> input.set(RIGHT, tick >= 100 ? 1 : 0);
        match.runUntil(() -> client.shownTick() >= 105);
        assertThat(client.shown().x[0]).isEqualTo(client.shownTick() - 99 - delay);
        assertThat(client.confirmed().x[0]).isZero();
        match.runToEnd();
        assertThat(match.room.confirmed().x[0]).isEqualTo(201 - delay);
    }

    @ParameterizedTest
    @ValueSource(strings = {"100 fed", "100 unfed", "300 fed", "100 asked", "300 asked"})
    void clientThatStraysIsCorrectedBySnapshot(String fault) {
        SimulatedMatch match = new SimulatedMatch(SimulatedMatch.Mode.SERVER, 1, 1, 300);
        match.version = fault.endsWith("fed") ? 1 : 2;
        Machine client = match.join("", 80);
        client.node.reachesFeeds = !fault.endsWith("unfed");
        client.confirmed().faultAt = Long.parseLong(fault.substring(0, 3));
        List<Character> snapshots = new ArrayList<>();
        client.node.tap = message -> {
            if (message[0] == 'K' || message[0] == 'D' || (message[0] == 'A' && message.length > 200)) {
                snapshots.add((char) message[0]);
            }
        };
        match.runToEnd();
        assertThat(client.failure).isNull();
        assertThat(client.session.corrections()).isEqualTo(1);
        assertThat(client.session.confirmed().hash()).isEqualTo(match.room.hashes.get(300L));
        if (fault.equals("100 fed")) {
            assertThat(snapshots)
                    .as("a delta on the feed was enough")
                    .startsWith('K', 'D')
                    .doesNotContain('A');
        }
    }
}
