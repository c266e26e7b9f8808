package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickwork.input.Rig.Move;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InputMapperTest {
    private final Rig rig = new Rig(1);

    @BeforeEach
    void bind() {
        rig.bindings.bind(0, Move.JUMP, Key.SPACE, Key.W, Mouse.WHEEL_UP).bind(0, Move.RIGHT, Key.D);
    }

    @Test
    void tapBetweenTicksIsDownForOneTickHoweverManyTicksAFrameRuns() {
        for (int[] ticksPerFrame : new int[][] {{0, 0, 1, 3}, {1, 0, 3}, {3, 1}}) {
            rig.waitMillis(3);
            rig.press(Key.SPACE);
            rig.waitMillis(6);
            rig.release(Key.SPACE);
            StringBuilder seen = new StringBuilder();
            for (int ticks : ticksPerFrame) {
                seen.append(rig.ticks(ticks).replace(" ", ""));
                rig.devices.endFrame();
            }
            assertThat(seen).hasToString("J...");
        }
    }

    @Test
    void quickTapsQueueUpToFour() {
        rig.tap(Key.SPACE);
        rig.tap(Key.SPACE);
        assertThat(rig.ticks(5)).isEqualTo("J . J . .");
        for (int i = 0; i < 100; i++) {
            rig.tap(Key.SPACE);
        }
        rig.press(Key.SPACE);
        assertThat(rig.ticks(10)).isEqualTo("J . J . J . J J J J");
    }

    @Test
    void releaseBetweenTicksIsNotLostEither() {
        rig.press(Key.SPACE);
        assertThat(rig.ticks(2)).isEqualTo("J J");
        rig.release(Key.SPACE);
        rig.press(Key.SPACE);
        assertThat(rig.ticks(3)).isEqualTo(". J J");
        assertThat(rig.strength(Move.JUMP)).isOne();
    }

    @Test
    void keyRepeatIsNotANewPress() {
        rig.press(Key.SPACE, Key.SPACE, Key.SPACE);
        assertThat(rig.ticks(3)).isEqualTo("J J J");
    }

    @Test
    void actionStaysDownWhileAnyOfItsControlsIs() {
        rig.press(Key.SPACE, Key.W);
        rig.release(Key.SPACE);
        assertThat(rig.ticks(2)).isEqualTo("J J");
        rig.release(Key.W);
        assertThat(rig.ticks(1)).isEqualTo(".");
    }

    @Test
    void eachNotchOfTheWheelIsATap() {
        rig.press(Mouse.WHEEL_UP, Mouse.WHEEL_UP);
        assertThat(rig.ticks(5)).isEqualTo("J . J . .");
    }

    @Test
    void losingFocusReleasesKeysWhoseKeyUpNeverComes() {
        rig.bindings.bind(0, Move.FIRE, Key.LEFT_ALT);
        rig.press(Key.LEFT_ALT, Key.D);
        assertThat(rig.ticks(30).split(" ", -1)).containsOnly("RF");
        rig.devices.focusLost(rig.nanos);
        assertThat(rig.ticks(90).split(" ", -1)).containsOnly(".");
        rig.press(Key.D);
        assertThat(rig.ticks(1)).isEqualTo("R");
    }

    @Test
    void discardDropsTapsAndIgnoresHeldKeysUntilPressedAgain() {
        rig.press(Key.D);
        rig.ticks(1);
        rig.tap(Key.SPACE);
        rig.mapper.discard();
        rig.press(Key.D);
        assertThat(rig.ticks(2)).isEqualTo(". .");
        rig.release(Key.D);
        rig.press(Key.D);
        assertThat(rig.ticks(2)).isEqualTo("R R");
    }

    @Test
    void rebindingTakesEffectAtOnceAndLeavesOtherHeldKeysAlone() {
        rig.press(Key.D, Key.SPACE);
        assertThat(rig.ticks(1)).isEqualTo("RJ");
        rig.bindings.rebind(0, Move.JUMP, Key.Z);
        assertThat(rig.ticks(1)).isEqualTo("R");
        rig.release(Key.SPACE);
        rig.press(Key.Z);
        assertThat(rig.ticks(2)).isEqualTo("RJ RJ");
    }

    @Test
    void samplingSetsOnlyTheActions() {
        rig.frame.setTick(7);
        rig.frame.setPresent(true);
        rig.frame.setPointer(3, 4);
        rig.frame.setCommand(9);
        rig.frame.set(40, 1);
        rig.press(Key.D);
        rig.ticks(1);
        assertThat(rig.frame).hasToString("tick 7: action 1 at 1.0, pointer (3.0, 4.0), command 9");
    }

    @Test
    void seatThatDoesNotExistIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rig.ticks(1, 1))
                .withMessage("local seats are 0 to 0, got 1");
    }

    @Test
    void noHistoryOfInputLeavesAnActionStuckOrDeaf() {
        Key[] keys = {Key.SPACE, Key.W, Key.D};
        rig.bindings
                .chord(0, Move.FIRE, Chord.of(Key.SPACE, Key.D).withinMillis(40).exclusive())
                .chord(0, Move.SPECIAL, Chord.of(keys).exclusive())
                .chord(0, Move.LEFT, Chord.of(Key.W, Pad.STICK_LEFT).exclusive());
        Bindings original = rig.bindings.copy();
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            for (int i = 0; i < 60; i++) {
                rig.waitMillis(random.nextInt(20));
                Key key = keys[random.nextInt(keys.length)];
                switch (random.nextInt(24)) {
                    case 0 -> rig.mapper.discard();
                    case 1 -> rig.devices.focusLost(rig.nanos);
                    case 2 -> rig.devices.padConnected(0, random.nextBoolean(), rig.nanos);
                    case 3 -> rig.bindings.rebind(0, Move.JUMP, key, Pad.STICK_LEFT);
                    case 4 -> rig.bindings.copyFrom(original);
                    case 5, 6, 7 -> rig.stick(random.nextFloat(-1, 1), 0);
                    case 8, 9, 10 -> rig.ticks(1);
                    default -> rig.devices.button(key, random.nextBoolean(), rig.nanos);
                }
            }
            rig.bindings.copyFrom(original);
            rig.release(keys);
            rig.stick(0, 0);
            assertThat(rig.ticks(10)).endsWith(" . .");
            rig.press(Key.SPACE);
            assertThat(rig.ticks(6)).endsWith(" J J");
            rig.release(Key.SPACE);
        }
    }
}
