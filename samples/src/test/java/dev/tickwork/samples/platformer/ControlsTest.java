package dev.tickwork.samples.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.input.Devices;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.InputMapper;
import dev.tickwork.input.Key;
import dev.tickwork.samples.platformer.WindUp.Action;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControlsTest {
    @ParameterizedTest
    @CsvSource({"0, UP, SPACE", "0, UP, Z", "1, W, F", "2, I, O"})
    void jumpKeyActsAtOnceAndBecomesAHighJumpWithUp(int player, Key up, Key jump) {
        Devices devices = new Devices();
        InputMapper mapper = new InputMapper(WindUp.game().definition().bindings(), devices, WindUp.SEATS);
        InputFrame frame = new InputFrame();

        devices.button(jump, true, 1);
        mapper.sample(player, 2, frame);
        assertThat(frame.isDown(Action.JUMP.ordinal())).isTrue();
        assertThat(frame.isDown(Action.HIGH_JUMP.ordinal())).isFalse();

        devices.button(up, true, 3);
        mapper.sample(player, 4, frame);
        assertThat(frame.isDown(Action.HIGH_JUMP.ordinal())).isTrue();
    }
}
