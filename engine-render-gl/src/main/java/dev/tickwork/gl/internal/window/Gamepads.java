package dev.tickwork.gl.internal.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.tickwork.input.Devices;
import dev.tickwork.input.Pad;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWGamepadState;

/** Polls every pad slot in every frame, which also notices pads that come and go. */
final class Gamepads {
    /** In GLFW's order. The gap is the guide button, which belongs to the system. */
    private static final @Nullable Pad[] BUTTONS = {
        Pad.A,
        Pad.B,
        Pad.X,
        Pad.Y,
        Pad.LEFT_BUMPER,
        Pad.RIGHT_BUMPER,
        Pad.BACK,
        Pad.START,
        null,
        Pad.LEFT_THUMB,
        Pad.RIGHT_THUMB,
        Pad.UP,
        Pad.RIGHT,
        Pad.DOWN,
        Pad.LEFT
    };

    private final GLFWGamepadState state = GLFWGamepadState.create();
    private final Trigger[] left = new Trigger[GLFW_JOYSTICK_LAST + 1];
    private final Trigger[] right = new Trigger[GLFW_JOYSTICK_LAST + 1];

    /**
     * GLFW's triggers run from -1 to 1, but one that the mapping lacks, or that the driver has yet to report, reads 0,
     * which is half pulled. So a trigger counts as released until it has left its first reading.
     */
    private static final class Trigger {
        /** More than a resting axis trembles, and less than the dead zone. */
        private static final float LEAST_MOVE = 0.1f;

        private float first = Float.NaN;
        private boolean moved;

        float pull(float axis) {
            if (Float.isNaN(first)) {
                first = axis;
            }
            moved |= Math.abs(axis - first) > LEAST_MOVE;
            return moved ? (axis + 1) / 2 : 0;
        }

        void forget() {
            first = Float.NaN;
            moved = false;
        }
    }

    Gamepads() {
        Arrays.setAll(left, pad -> new Trigger());
        Arrays.setAll(right, pad -> new Trigger());
    }

    void poll(Devices devices, long nanos) {
        for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; pad++) {
            if (glfwGetGamepadState(pad, state)) {
                report(pad, state, devices, nanos);
            } else {
                reportAbsent(pad, devices, nanos);
            }
        }
    }

    void reportAbsent(int pad, Devices devices, long nanos) {
        left[pad].forget();
        right[pad].forget();
        devices.padConnected(pad, false, nanos);
    }

    void report(int pad, GLFWGamepadState state, Devices devices, long nanos) {
        for (int code = 0; code < BUTTONS.length; code++) {
            Pad button = BUTTONS[code];
            if (button != null) {
                devices.padButton(pad, button, state.buttons(code) == GLFW_PRESS, nanos);
            }
        }
        devices.padSticks(
                pad,
                state.axes(GLFW_GAMEPAD_AXIS_LEFT_X),
                state.axes(GLFW_GAMEPAD_AXIS_LEFT_Y),
                state.axes(GLFW_GAMEPAD_AXIS_RIGHT_X),
                state.axes(GLFW_GAMEPAD_AXIS_RIGHT_Y),
                nanos);
        devices.padTriggers(
                pad,
                left[pad].pull(state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER)),
                right[pad].pull(state.axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER)),
                nanos);
    }
}
