package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.input.Key;
import dev.tickwork.memory.Snapshot;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransitionTest {
    private static final int RED = 0xFF0000;
    private static final Transition COVER = Transition.WIPE.color(RED).ticks(10);

    private enum Action {
        STAY,
        COVER
    }

    /** A white room, which gives way to another on tick 5 unless the player stays. */
    static final class Room implements Game {
        @Override
        public void step(Tick tick) {
            if (tick.number() == 5 && !tick.seat(0).isDown(Action.STAY)) tick.goTo(new Room());
            if (tick.seat(0).pressed(Action.COVER)) tick.play(COVER);
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.clear(0xFFFFFF);
        }
    }

    @TempDir
    Path folder;

    private static Tickwork game() {
        return Tickwork.game("Rooms", Room::new)
                .size(64, 36)
                .bind(Action.STAY, Key.S)
                .bind(Action.COVER, Key.C);
    }

    /** Returns how much of the picture the red has covered, from 0 to 1. */
    private static double covered(Rig rig) {
        Rig.Shot shot = rig.shot();
        double sum = 0;
        for (int i = 0; i < 64 * 36; i++) sum += 1 - (shot.rgb(i % 64, i / 64) & 0xFF) / 255.0;
        return sum / (64 * 36);
    }

    private Rig rig(Transition transition) {
        return new Rig(game().with(transition.color(RED).ticks(10)), folder, "--seed", "1");
    }

    @Test
    void eachKindUncoversANewSceneAndChangesNoHash() {
        assertThat(covered(rig(Transition.FADE).run(4))).isZero();
        assertThat(covered(rig(Transition.IRIS).run(5))).isOne();
        for (Transition kind : List.of(Transition.FADE, Transition.WIPE, Transition.IRIS, Transition.BLINDS)) {
            assertThat(covered(rig(kind).run(10))).isBetween(0.4, 0.65);
        }
        Rig rig = rig(Transition.BLINDS).run(15);
        Simulation plain = game().simulate(1);
        for (int i = 0; i < 15; i++) {
            plain.input(0).copyFrom(rig.engine.simulation().lastInput(0));
            plain.step();
        }
        assertThat(rig.engine.simulation().hash()).isEqualTo(plain.hash());
        assertThat(covered(rig)).isZero();
    }

    @Test
    void oneThatAStepPlaysCoversAndThenUncovers() {
        for (int[] ticksAndRedColumn : new int[][] {{5, 0}, {15, 63}}) {
            Rig rig = new Rig(game(), folder).run(6);
            rig.engine.devices().button(Key.C, true, 0);
            Rig.Shot shot = rig.run(1 + ticksAndRedColumn[0]).shot();
            assertThat(shot.rgb(ticksAndRedColumn[1], 9)).isEqualTo(RED);
            assertThat(shot.rgb(63 - ticksAndRedColumn[1], 9)).isEqualTo(0xFFFFFF);
        }
    }

    /** Runs to tick 9, then repeats ticks 4 to 9 unseen and shows tick 10, as a match does. */
    private Rig rolledBack(boolean staying) {
        Rig rig = rig(Transition.FADE).run(3);
        Simulation game = rig.engine.simulation();
        Snapshot early = new Snapshot();
        game.save(early);
        rig.run(6);
        game.restore(early);
        if (staying) game.pilot(0).hold(Action.STAY);
        game.step(6);
        Rig.role(rig.engine, Stepper.class).stepConfirmed();
        return rig;
    }

    @Test
    void aRollbackThatRepeatsTheChangeDoesNotStartItAgain() {
        assertThat(covered(rolledBack(false))).isBetween(0.45, 0.55);
    }

    @Test
    void aRollbackThatUndoesTheChangeEndsIt() {
        assertThat(covered(rolledBack(true))).isZero();
    }
}
