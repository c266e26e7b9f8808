package dev.tickwork.gl.internal.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.tickwork.input.Typing;
import dev.tickwork.render.Viewport;
import java.util.Arrays;
import java.util.Objects;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A window's input method, which composes text while a field has the focus and leaves the keys alone otherwise. */
final class InputMethod implements Typing.Clipboard {
    // On macOS, GLFW's switch changes the whole system's keyboard layout. Cancelling each composition is enough there.
    private static final boolean HAS_SWITCH = Platform.get() != Platform.MACOSX;

    private final long window;
    private final Typing typing;
    private final float[] field = new float[4];
    private final int[] place = new int[4];
    private final int[] placed = new int[4];
    private String composition = "";
    private int caret;
    private boolean changed;
    private boolean mayBeOn = true;
    private boolean switchedOff;

    InputMethod(long window, Typing typing) {
        this.window = window;
        this.typing = typing;
        typing.connect(this, Platform.get() == Platform.MACOSX);
        glfwSetPreeditCallback(
                window, (source, length, text, blocks, blockSizes, block, caretAt) -> compose(text, length, caretAt));
        glfwSetIMEStatusCallback(window, source -> mayBeOn = true);
    }

    /** GLFW counts in code points. */
    private void compose(long codePoints, int length, int caretAt) {
        StringBuilder text = new StringBuilder();
        caret = 0;
        for (int i = 0; i < length; i++) {
            int codePoint = MemoryUtil.memGetInt(codePoints + (long) i * Integer.BYTES);
            if (Character.isValidCodePoint(codePoint)) text.appendCodePoint(codePoint);
            if (i < caretAt) caret = text.length();
        }
        composition = text.toString();
        changed = true;
    }

    /** Returns whether the keys are the input method's. */
    boolean isComposing() {
        return !composition.isEmpty() && typing.hasFocus();
    }

    void update(Viewport viewport, int windowWidth, int windowHeight) {
        if (!typing.hasFocus()) {
            standAside();
            return;
        }
        // It goes back to how the player had it: forcing it on would make a Japanese player's Latin letters kana.
        if (switchedOff) glfwSetInputMode(window, GLFW_IME, GLFW_TRUE);
        switchedOff = false;
        mayBeOn = true;
        if (changed) typing.compose(composition, caret);
        changed = false;
        placeCandidates(viewport, windowWidth, windowHeight);
    }

    private void standAside() {
        if (!composition.isEmpty()) {
            glfwResetPreeditText(window);
            composition = "";
        }
        if (mayBeOn && HAS_SWITCH && glfwGetInputMode(window, GLFW_IME) == GLFW_TRUE) {
            glfwSetInputMode(window, GLFW_IME, GLFW_FALSE);
            switchedOff = true;
        }
        mayBeOn = false;
    }

    private void placeCandidates(Viewport viewport, int windowWidth, int windowHeight) {
        typing.focusBounds(field);
        float across = (float) windowWidth / viewport.surfaceWidth();
        float down = (float) windowHeight / viewport.surfaceHeight();
        place[0] = Math.round((viewport.left() + field[0] * viewport.scale()) * across);
        place[1] = Math.round((viewport.top() + field[1] * viewport.scale()) * down);
        // GLFW expects a caret, and on X11 puts the candidates at the rectangle's right.
        place[2] = 1;
        place[3] = Math.round(field[3] * viewport.scale() * down);
        if (!Arrays.equals(place, placed)) {
            System.arraycopy(place, 0, placed, 0, place.length);
            glfwSetPreeditCursorRectangle(window, place[0], place[1], place[2], place[3]);
        }
    }

    /** Windows may share the switch between programs. */
    void close() {
        if (switchedOff) glfwSetInputMode(window, GLFW_IME, GLFW_TRUE);
    }

    @Override
    public String read() {
        synchronized (Glfw.LOCK) {
            return Objects.requireNonNullElse(glfwGetClipboardString(MemoryUtil.NULL), "");
        }
    }

    @Override
    public void write(String text) {
        // LWJGL's stack, which it would use for a String, holds only 64 kB.
        var bytes = MemoryUtil.memUTF8(text);
        synchronized (Glfw.LOCK) {
            glfwSetClipboardString(MemoryUtil.NULL, bytes);
        }
        MemoryUtil.memFree(bytes);
    }
}
