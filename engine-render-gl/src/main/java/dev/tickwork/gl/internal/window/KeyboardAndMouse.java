package dev.tickwork.gl.internal.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.tickwork.input.Bindings;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Control;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.render.Viewport;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/**
 * A window's keyboard and mouse. Whichever engine polls GLFW sets off every window's callbacks, so these only queue
 * events, and each engine delivers its own. All of it happens under the GLFW lock.
 */
public final class KeyboardAndMouse {
    private static final Mouse[] BUTTONS = {Mouse.LEFT, Mouse.RIGHT, Mouse.MIDDLE};
    private static final int MAX_QUEUED = 4096;

    private final Devices devices;
    private final Bindings bindings;
    private final int seats;
    private final @Nullable Key[] keys = keysByCode();

    /** The controls that changed, in order. Null stands for losing the focus. */
    private final List<@Nullable Control> queue = new ArrayList<>(64);

    private final BitSet wentDown = new BitSet(MAX_QUEUED);
    private double cursorX;
    private double cursorY;
    private boolean cursorSeen;
    private double wheel;
    private boolean altEnter;

    KeyboardAndMouse(long window, Devices devices, Bindings bindings, int seats) {
        this.devices = devices;
        this.bindings = bindings;
        this.seats = seats;
        glfwSetKeyCallback(window, (source, code, scancode, action, modifiers) -> key(code, action, modifiers));
        glfwSetMouseButtonCallback(window, (source, button, action, modifiers) -> {
            if (button < BUTTONS.length) {
                add(BUTTONS[button], action == GLFW_PRESS);
            }
        });
        glfwSetScrollCallback(window, (source, across, up) -> scroll(up));
        glfwSetCursorPosCallback(window, (source, x, y) -> {
            cursorX = x;
            cursorY = y;
            cursorSeen = true;
        });
        glfwSetWindowFocusCallback(window, (source, focused) -> {
            if (!focused) {
                add(null, false);
            }
        });
    }

    /** Returns the keys, indexed by GLFW's codes, whose names they share. */
    public static @Nullable Key[] keysByCode() {
        @Nullable Key[] keys = new Key[GLFW_KEY_LAST + 1];
        for (Key key : Key.values()) {
            try {
                keys[
                        GLFW.class
                                .getField("GLFW_KEY_" + key.name().replace("DIGIT_", ""))
                                .getInt(null)] = key;
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("GLFW has no key " + key, e);
            }
        }
        return keys;
    }

    private void key(int code, int action, int modifiers) {
        Key key = code >= 0 && code < keys.length ? keys[code] : null;
        if (key == null || action == GLFW_REPEAT) {
            return;
        }
        // The game does not see this Enter, which would otherwise also choose an item of its menu.
        if (key == Key.ENTER && action == GLFW_PRESS && (modifiers & GLFW_MOD_ALT) != 0 && !gameUsesAltEnter()) {
            altEnter = true;
        } else {
            add(key, action == GLFW_PRESS);
        }
    }

    private boolean gameUsesAltEnter() {
        for (int player = 0; player < seats; player++) {
            for (Enum<?> action : bindings.actions()) {
                for (Chord chord : bindings.chords(player, action)) {
                    List<Control> parts = chord.controls();
                    if (parts.contains(Key.ENTER) && (parts.contains(Key.LEFT_ALT) || parts.contains(Key.RIGHT_ALT))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** A touchpad scrolls by fractions, which add up to notches. */
    private void scroll(double up) {
        wheel += up;
        for (; Math.abs(wheel) >= 1; wheel -= Math.signum(wheel)) {
            add(wheel > 0 ? Mouse.WHEEL_UP : Mouse.WHEEL_DOWN, true);
        }
    }

    private void add(@Nullable Control control, boolean down) {
        if (queue.size() >= MAX_QUEUED) {
            // The engine has stopped polling. Letting go of everything is safer than losing a release.
            queue.clear();
            queue.add(null);
        }
        wentDown.set(queue.size(), down);
        queue.add(control);
    }

    void deliver(Viewport viewport, int windowWidth, int windowHeight, long nanos) {
        if (cursorSeen && windowWidth > 0 && windowHeight > 0) {
            devices.pointer(viewport.gameX(cursorX, windowWidth), viewport.gameY(cursorY, windowHeight));
        }
        for (int i = 0; i < queue.size(); i++) {
            Control control = queue.get(i);
            if (control == null) {
                devices.focusLost(nanos);
            } else {
                devices.button(control, wentDown.get(i), nanos);
            }
        }
        queue.clear();
    }

    /** Returns whether Alt+Enter was pressed since the last call. */
    boolean takeAltEnter() {
        boolean pressed = altEnter;
        altEnter = false;
        return pressed;
    }
}
