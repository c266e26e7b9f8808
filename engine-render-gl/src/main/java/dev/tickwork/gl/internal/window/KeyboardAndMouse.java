package dev.tickwork.gl.internal.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.tickwork.gl.internal.window.InputQueue.Kind;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Control;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Typing;
import dev.tickwork.render.Viewport;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/**
 * A window's keyboard and mouse. Whichever engine polls GLFW sets off every window's callbacks, so these only queue
 * events, and each engine delivers its own. All of it happens under the GLFW lock.
 */
public final class KeyboardAndMouse {
    private static final Mouse[] BUTTONS = {
        Mouse.LEFT, Mouse.RIGHT, Mouse.MIDDLE, Mouse.BACK, Mouse.FORWARD, Mouse.BUTTON_6, Mouse.BUTTON_7, Mouse.BUTTON_8
    };

    private final Devices devices;
    private final Bindings bindings;
    private final int seats;
    private final @Nullable Key[] keys = keysByCode();
    private final InputQueue queue = new InputQueue();
    private final Layout layout = new Layout(keys);
    private final InputMethod inputMethod;
    private double cursorX;
    private double cursorY;
    private boolean cursorSeen;
    private float scrolledRight;
    private float scrolledDown;
    private boolean altEnter;

    KeyboardAndMouse(long window, Devices devices, Bindings bindings, int seats) {
        this.devices = devices;
        this.bindings = bindings;
        this.seats = seats;
        inputMethod = new InputMethod(window, devices.typing());
        glfwSetCharCallback(window, (source, codePoint) -> queue.add(Kind.CHARACTER, null, codePoint));
        glfwSetKeyCallback(window, (source, code, scancode, action, modifiers) -> key(code, action, modifiers));
        glfwSetMouseButtonCallback(window, (source, button, action, modifiers) -> {
            if (button < BUTTONS.length) {
                if (cursorSeen) queue.addCursor(cursorX, cursorY);
                queue.add(action == GLFW_PRESS ? Kind.PRESS : Kind.RELEASE, BUTTONS[button], 0);
            }
        });
        glfwSetScrollCallback(window, (source, left, up) -> {
            scrolledRight -= (float) left;
            scrolledDown -= (float) up;
        });
        glfwSetCursorPosCallback(window, (source, x, y) -> {
            cursorX = x;
            cursorY = y;
            cursorSeen = true;
        });
        glfwSetWindowFocusCallback(window, (source, focused) -> {
            if (!focused) {
                queue.add(Kind.FOCUS_LOST, null, 0);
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
        if (key == null || (action != GLFW_RELEASE && inputMethod.isComposing())) {
            return;
        }
        // The game does not see this Enter, which would otherwise also choose an item of its menu.
        if (key == Key.ENTER && action != GLFW_RELEASE && (modifiers & GLFW_MOD_ALT) != 0 && !gameUsesAltEnter()) {
            altEnter |= action == GLFW_PRESS;
            return;
        }
        if (action != GLFW_REPEAT) {
            queue.add(action == GLFW_PRESS ? Kind.PRESS : Kind.RELEASE, key, 0);
        }
        if (action != GLFW_RELEASE) {
            // Typing's bits are GLFW's.
            queue.add(Kind.KEYSTROKE, key, modifiers & (Typing.SHIFT | Typing.CONTROL | Typing.ALT | Typing.SUPER));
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

    void deliver(Viewport viewport, int windowWidth, int windowHeight, long nanos) {
        layout.poll(devices);
        queue.deliver(devices, viewport, windowWidth, windowHeight, nanos);
        if (cursorSeen && windowWidth > 0 && windowHeight > 0) {
            devices.pointer(viewport.gameX(cursorX, windowWidth), viewport.gameY(cursorY, windowHeight));
        }
        devices.wheel(scrolledRight, scrolledDown, nanos);
        scrolledRight = 0;
        scrolledDown = 0;
        inputMethod.update(viewport, windowWidth, windowHeight);
    }

    void close() {
        inputMethod.close();
    }

    /** Returns whether Alt+Enter was pressed since the last call. */
    boolean takeAltEnter() {
        boolean pressed = altEnter;
        altEnter = false;
        return pressed;
    }
}
