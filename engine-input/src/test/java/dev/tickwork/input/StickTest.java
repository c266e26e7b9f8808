package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.input.Rig.Move;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StickTest {
    private final Rig rig = new Rig(1);

    @BeforeEach
    void bind() {
        rig.bindings
                .bind(0, Move.LEFT, Pad.STICK_LEFT)
                .bind(0, Move.RIGHT, Pad.STICK_RIGHT, Key.D)
                .bind(0, Move.JUMP, Pad.STICK_UP)
                .bind(0, Move.FIRE, Pad.RIGHT_TRIGGER, Pad.AIM_DOWN);
    }

    private float rightAt(float x, float y) {
        rig.stick(x, y);
        rig.ticks(1);
        return rig.strength(Move.RIGHT);
    }

    @Test
    void deadZoneIsRoundAndTheRestOfTheTravelIsStretched() {
        assertThat(rightAt(0.14f, 0.14f)).isZero();
        assertThat(rightAt(0.19f, 0.19f)).isPositive();
        assertThat(rightAt(0.6f, 0)).isCloseTo(0.5f, within(0.005f));
        assertThat(rightAt(1, 0)).isOne();
        assertThat(rightAt(1, 1)).isCloseTo(0.707f, within(0.005f));
        rig.devices.setDeadZone(0.6f);
        assertThat(rightAt(0.5f, 0)).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> rig.devices.setDeadZone(1));
    }

    @Test
    void noiseAcrossTheAxisIsNotDownButADiagonalIs() {
        rig.stick(0.95f, -0.3f);
        assertThat(rig.ticks(1)).isEqualTo("R");
        assertThat(rig.strength(Move.JUMP)).isCloseTo(0.3f, within(0.01f));
        rig.stick(0.7f, -0.7f);
        assertThat(rig.ticks(1)).isEqualTo("RJ");
    }

    @Test
    void stickRestingAtTheThresholdDoesNotChatter() {
        for (int i = 0; i < 10; i++) {
            rig.stick(i % 2 == 0 ? 0.54f : 0.5f, 0);
            assertThat(rig.ticks(1)).isEqualTo("R");
        }
        rig.stick(0.4f, 0);
        assertThat(rig.ticks(1)).isEqualTo(".");
    }

    @Test
    void flickBetweenTicksIsNotLost() {
        rig.stick(-1, 0);
        rig.stick(0, 0);
        assertThat(rig.ticks(2)).isEqualTo("L .");
    }

    @Test
    void keyHasFullStrengthWhateverTheStickDoes() {
        rig.tap(Key.D);
        assertThat(rightAt(0.3f, 0)).isOne();
        rig.ticks(1);
        rig.press(Key.D);
        assertThat(rightAt(0.6f, 0)).isOne();
    }

    @Test
    void triggersAndTheRightStickHaveStrengthToo() {
        rig.devices.padTriggers(0, 1, 0.6f, rig.nanos);
        assertThat(rig.ticks(1)).isEqualTo("F");
        assertThat(rig.strength(Move.FIRE)).isCloseTo(0.5f, within(0.005f));
        rig.devices.padSticks(0, 0, 0, 0, 1, rig.nanos);
        rig.ticks(1);
        assertThat(rig.strength(Move.FIRE)).isOne();
    }

    @Test
    void stickHeldThroughAMenuIsIgnoredUntilItHasComeBack() {
        rig.stick(1, 0);
        rig.mapper.discard();
        assertThat(rightAt(0.9f, 0)).isZero();
        rig.stick(0, 0);
        assertThat(rightAt(1, 0)).isOne();
    }

    @Test
    void unpluggingReleasesEverything() {
        rig.stick(0.95f, -0.3f);
        rig.ticks(1);
        rig.devices.padConnected(0, false, rig.nanos);
        rig.ticks(1);
        assertThat(rig.frame.sameInput(new InputFrame())).isTrue();
    }

    @Test
    void brokenAxisCountsAsRest() {
        assertThat(rightAt(Float.NaN, 0)).isZero();
        assertThat(rightAt(Float.POSITIVE_INFINITY, 0)).isZero();
    }
}
