package dev.tickwork.gl;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Edit;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Typing;
import java.util.Objects;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWPreeditCallback;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A game for a JVM of its own, which prints what is typed. F1 gives its field the focus, and F2 plays an input method. */
final class Typist implements Game {
    enum Action {
        UP,
        BACK,
        FORWARD
    }

    private final transient StringBuilder typed = new StringBuilder();
    private transient String last = "";
    private transient boolean field;
    private transient float wheel;

    public static void main(String[] args) {
        Tickwork.game("Typist", Typist::new)
                .size(160, 90)
                .bind(Action.UP, Key.W)
                .bind(Action.BACK, Mouse.BACK)
                .bind(Action.FORWARD, Mouse.FORWARD)
                .run(args);
    }

    @Override
    public void step(Tick tick) {
        for (Action action : Action.values()) {
            if (tick.seat(0).pressed(action)) System.out.println("pressed " + action);
        }
    }

    @Override
    public void draw(Canvas canvas) {
        Devices devices = Objects.requireNonNull(canvas.view().find(Devices.class));
        Typing typing = devices.typing();
        field ^= devices.wasPressed(Key.F1);
        if (field) typing.focus(10, 20, 100, 10, "sélection");
        if (devices.wasPressed(Key.F2)) compose("𠮷のや", 2);
        if (devices.wasPressed(Mouse.RIGHT)) compose("", 0);
        for (int i = 0; i < typing.count(); i++) {
            if (typing.edit(i) == Edit.CHARACTER) typed.appendCodePoint(typing.codePoint(i));
            else
                typed.append(typing.shift(i) ? "<+" : "<")
                        .append(typing.edit(i))
                        .append('>');
        }
        wheel += devices.wheelY();
        int[][] place = new int[4][1];
        GLFW.glfwGetPreeditCursorRectangle(GLFW.glfwGetCurrentContext(), place[0], place[1], place[2], place[3]);
        String now = "W=%s M=%s field=%s at=%d,%d wheel=%s composing=%s@%d typed=%s."
                .formatted(
                        devices.nameOf(Key.W),
                        devices.nameOf(Key.SEMICOLON),
                        field,
                        place[0][0],
                        place[1][0],
                        wheel,
                        typing.composition(),
                        typing.compositionCaret(),
                        typed);
        if (!now.equals(last)) System.out.println(now);
        last = now;
    }

    /** Calls the window's callback as GLFW would, since a test's X server has no input method. */
    private static void compose(String text, int caret) {
        long window = GLFW.glfwGetCurrentContext();
        long callback = GLFW.nglfwSetPreeditCallback(window, MemoryUtil.NULL);
        GLFW.nglfwSetPreeditCallback(window, callback);
        int[] codePoints = text.codePoints().toArray();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long address = MemoryUtil.memAddress(stack.ints(codePoints));
            GLFWPreeditCallback.create(callback).invoke(window, codePoints.length, address, 0, 0, 0, caret);
        }
    }
}
