package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Walker.Act;
import dev.tickwork.core.spi.History;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A wrong guess costs a rollback only if a step read it. */
class UnreadInputTest {
    private static final int SEATS = 2;

    /** Reads each part of the input on one tick in so many, or never for 0. */
    static final class Fickle implements Game {
        final int pointerOdds;
        final int movedOdds;
        final int strengthOdds;
        long sum;

        Fickle(int pointerOdds, int movedOdds, int strengthOdds) {
            this.pointerOdds = pointerOdds;
            this.movedOdds = movedOdds;
            this.strengthOdds = strengthOdds;
        }

        @Override
        public void step(Tick tick) {
            for (int i = 0; i < tick.seats(); i++) {
                Seat seat = tick.seat(i);
                add(seat.pressed(Act.JUMP) ? 1 : 0);
                if (asks(tick, pointerOdds)) add(tick.every(2) ? seat.pointerX() : seat.pointerY());
                if (asks(tick, movedOdds)) add(seat.pointerMoved() ? 1 : 0);
                if (asks(tick, strengthOdds)) add(seat.axis(Act.LEFT, Act.RIGHT));
            }
        }

        private boolean asks(Tick tick, int odds) {
            return odds > 0 && Math.floorMod(sum + tick.number(), odds) == 0;
        }

        private void add(float value) {
            sum = 31 * sum + Float.floatToIntBits(value) + 1;
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    /**
     * Predicts seat 1 from its last known frame, and learns the truth in bunches. Each time that it knows all, it must
     * have the hash of a machine that never guessed. Returns how often it rolled back.
     */
    private static int predict(Tickwork game, int snapshotEvery, Random random, Consumer<InputFrame> player) {
        Simulation truth = game.simulate(1);
        Simulation shown = game.simulate(1);
        if (snapshotEvery == 2) shown.withSyncTest();
        History history = new History(shown, 8, snapshotEvery, Simulation::step).noteReads();
        List<InputFrame> frames = new ArrayList<>();
        int known = 0;
        int rollbacks = 0;
        for (int tick = 1; tick <= 200; tick++) {
            player.accept(truth.input(1));
            truth.step();
            frames.add(new InputFrame());
            frames.get(tick - 1).copyFrom(truth.lastInput(1));
            shown.input(1).copyFrom(shown.lastInput(1));
            shown.step();
            history.record();
            int heard = tick - known == 8 ? tick : known + random.nextInt(2) * random.nextInt(tick - known + 1);
            if (heard == known) continue;
            for (int t = known + 1; t <= tick; t++) history.input(t, 1).copyFrom(frames.get(Math.min(t, heard) - 1));
            long from = history.firstAffected(known + 1);
            if (from <= tick) {
                history.resimulateFrom(from);
                rollbacks++;
            }
            known = heard;
            if (known == tick) assertThat(shown.hash()).as("tick %d", tick).isEqualTo(truth.hash());
        }
        return rollbacks;
    }

    private static Tickwork game(int pointerOdds, int movedOdds, int strengthOdds) {
        return Tickwork.game("Fickle", () -> new Fickle(pointerOdds, movedOdds, strengthOdds))
                .seats(SEATS)
                .bind(Act.JUMP, Key.SPACE);
    }

    private static int rollbacks(Tickwork game, Consumer<InputFrame> player) {
        return predict(game, 1, new Random(1), player);
    }

    @Test
    void aCameraThatCarriesThePointerCostsRollbacksOnlyIfTheGameReadsWhereItIs() {
        Consumer<InputFrame> carried = frame -> frame.carryPointer(frame.pointerX() + 1, frame.pointerY() + 1);
        assertThat(rollbacks(game(0, 0, 1), carried)).isZero();
        assertThat(rollbacks(game(0, 1, 0), carried)).isZero();
        assertThat(rollbacks(game(1, 0, 0), carried)).isGreaterThan(50);
    }

    @Test
    void aTremblingStickCostsRollbacksOnlyIfTheGameReadsItsStrength() {
        Random random = new Random(2);
        Consumer<InputFrame> trembling = frame -> frame.set(Act.LEFT.ordinal(), random.nextFloat() / 4);
        assertThat(rollbacks(game(1, 1, 0), trembling)).isZero();
        assertThat(rollbacks(game(0, 0, 1), trembling)).isGreaterThan(50);
    }

    @Test
    void whateverIsReadAndSkippedTheStateEndsAsIfNothingHadBeenGuessed() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            Tickwork game = game(7 * random.nextInt(3), 3 * random.nextInt(3), 5 * random.nextInt(3));
            predict(game, seed < 2 ? 2 : 1 + 2 * (seed % 2), random, frame -> {
                switch (random.nextInt(12)) {
                    case 0, 1, 2 -> frame.setPointer(random.nextInt(3), random.nextInt(2));
                    case 3, 4 -> frame.carryPointer(random.nextInt(3), random.nextInt(2));
                    case 5 -> frame.set(Act.RIGHT.ordinal(), random.nextFloat() / 2);
                    case 6 -> frame.set(Act.JUMP.ordinal(), random.nextInt(4) / 3);
                    case 7 -> frame.setPresent(random.nextInt(5) > 0);
                    default -> {}
                }
            });
        }
    }
}
