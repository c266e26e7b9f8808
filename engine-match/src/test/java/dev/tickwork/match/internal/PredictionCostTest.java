package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.match.arena.Arena;
import dev.tickwork.match.internal.session.Timing;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PredictionCostTest {
    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void pointerThatNoStepReadsCostsNoRollback(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 2, 300);
        Machine ann = match.seat("", 80);
        Machine bob = match.seat("", 80);
        match.machines.forEach(machine -> machine.script = (tick, input) -> input.carryPointer(tick * 0.7f, 0));
        match.runUntil(() -> ann.shownTick() > 90);
        long atFirst = ann.session.rollbacks() + match.room.session.rollbacks();
        match.runToEnd();
        match.assertAgreed(ann, bob);
        assertThat(ann.session.rollbacks() + match.room.session.rollbacks()).isEqualTo(atFirst);
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void slowMachinePredictsLessKeepsItsFramesAndRecovers(SimulatedMatch.Mode mode) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 2, 1200);
        Machine slow = match.seat("", 250);
        Machine other = match.seat("", 20);
        match.room.script = other.script = (tick, input) -> input.set((int) (tick % 2), 1);
        slow.stepNanos = 4 * Timing.MILLIS;
        match.runUntil(() -> slow.shownTick() > 300);
        long frames = slow.frames;
        match.run(5);
        assertThat((slow.frames - frames) / 5).as("frames a second").isGreaterThan(35);
        assertThat(other.session.confirmedTick() - slow.session.confirmedTick()).isLessThan(15);
        assertThat(other.session.confirmedTick()).isGreaterThan(590);
        assertThat(slow.shownTick() - slow.session.confirmedTick()).isLessThan(6);
        slow.stepNanos = 0;
        match.run(5);
        assertThat(slow.shownTick() - slow.session.confirmedTick()).isGreaterThan(12);
        match.runToEnd();
        match.assertAgreed(slow, other);
    }

    /** Four megabytes that all change on every tick. */
    static final class Heavy implements Game {
        final long[] cells = new long[1 << 19];
        int held;

        @Override
        public void step(Tick tick) {
            held += tick.seat(0).isDown(Arena.Move.LEFT) ? 1 : 0;
            Arrays.fill(cells, tick.number() + held);
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    @Tag("slow")
    void largeStateIsPredictedOnlyAsFarAsItsSnapshotsFit() {
        SimulatedMatch match = new SimulatedMatch(
                () -> Tickwork.game("Arena", Heavy::new).seats(4).bind(Arena.Move.LEFT, Key.LEFT),
                SimulatedMatch.Mode.PEERS,
                1,
                2,
                32,
                30);
        match.room.script = (tick, input) -> input.set(0, tick / 10 % 2);
        Machine far = match.join("", 300);
        match.runUntil(() -> far.session.confirmedTick() > 5);
        assertThat(far.shownTick() - far.session.confirmedTick()).isBetween(8L, 12L);
        match.runToEnd();
        match.assertAgreed(far);
        assertThat(far.jumps)
                .as("times that it had to start again from the confirmed state")
                .isLessThan(2);
    }
}
