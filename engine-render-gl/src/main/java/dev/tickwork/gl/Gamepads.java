package dev.tickwork.gl;

import static org.lwjgl.glfw.GLFW.*;

import dev.tickwork.input.Devices;
import dev.tickwork.input.Pad;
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

    void poll(Devices devices, long nanos) {
        for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; pad++) {
            if (glfwGetGamepadState(pad, state)) {
                report(pad, state, devices, nanos);
            } else {
                devices.padConnected(pad, false, nanos);
            }
        }
    }

    static void report(int pad, GLFWGamepadState state, Devices devices, long nanos) {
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
        // GLFW's triggers rest at -1.
        devices.padTriggers(
                pad,
                (state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER) + 1) / 2,
                (state.axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER) + 1) / 2,
                nanos);
    }
}
