package dev.tickwork.gl.internal.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import dev.tickwork.input.Devices;
import dev.tickwork.input.Pad;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWGamepadState;

class GamepadsTest {
    private final Devices devices = new Devices();
    private final Gamepads gamepads = new Gamepads();
    private final GLFWGamepadState state = GLFWGamepadState.create();

    /** Reports the triggers, and returns all that is down. */
    private List<Pad> report(int pad, float left, float right) {
        state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, left).axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, right);
        gamepads.report(pad, state, devices, 0);
        return Arrays.stream(Pad.values()).filter(devices::isDown).toList();
    }

    @Test
    void aGamepadsStateBecomesItsControls() {
        assertThat(report(3, -1, -1)).isEmpty();
        state.buttons().put(GLFW_GAMEPAD_BUTTON_START, (byte) 1).put(GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) 1);
        state.axes().put(new float[] {0, -1, 1, 0});
        assertThat(report(3, -1, 1))
                .containsExactlyInAnyOrder(Pad.START, Pad.LEFT, Pad.STICK_UP, Pad.AIM_RIGHT, Pad.RIGHT_TRIGGER);
    }

    @Test
    void aTriggerThatOnlyTremblesIsReleasedWhereverItRests() {
        devices.setDeadZone(0); // Or else half a pull falls just short of a press.
        Random random = new Random(1);
        for (float rest : new float[] {0, 1, 0.5f, -1}) {
            gamepads.reportAbsent(0, devices, 0);
            for (int frame = 0; frame < 100; frame++) {
                assertThat(report(0, rest, rest - random.nextFloat(0.05f))).isEmpty();
            }
        }
    }

    @Test
    void aTriggerThatHasMovedCountsAtItsFirstReadingToo() {
        devices.setDeadZone(0);
        assertThat(report(0, 0, 0)).isEmpty();
        assertThat(report(0, 1, 0)).containsExactly(Pad.LEFT_TRIGGER);
        assertThat(report(0, -1, 0)).isEmpty();
        assertThat(report(0, 0, 0)).containsExactly(Pad.LEFT_TRIGGER);
    }

    @Test
    void eachPadThatIsPluggedInStartsReleased() {
        report(0, -1, -1);
        assertThat(report(1, 1, 1)).isEmpty();
        assertThat(report(0, 1, 1)).containsExactly(Pad.LEFT_TRIGGER, Pad.RIGHT_TRIGGER);
        gamepads.reportAbsent(0, devices, 0);
        assertThat(report(0, 1, 1)).isEmpty();
    }
}
