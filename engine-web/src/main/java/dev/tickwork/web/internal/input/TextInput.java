package dev.tickwork.web.internal.input;

import dev.tickwork.input.Edit;
import dev.tickwork.input.Key;
import dev.tickwork.input.Typing;
import dev.tickwork.render.Viewport;
import java.util.Arrays;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Reports typed text: from {@code typing.js} while a field has the focus, and from the keys themselves otherwise. */
final class TextInput implements Typing.Clipboard, AutoCloseable {
    private interface PageField extends JSObject {
        void show(float x, float y, float width, float height);

        void hide();

        void forget();

        void close();
    }

    @JSFunctor
    private interface Type extends JSObject {
        void type(String text);
    }

    @JSFunctor
    private interface Compose extends JSObject {
        void compose(String text, int caret);
    }

    @JSFunctor
    private interface Command extends JSObject {
        void run();
    }

    @JSFunctor
    private interface Selection extends JSObject {
        String get();
    }

    private final Typing typing;
    private final Viewport viewport;
    private final PageField inPage;
    private final boolean mac = isMac();
    private final float[] field = new float[4];
    private final float[] placed = new float[4];
    private boolean shown;

    TextInput(Typing typing, Viewport viewport) {
        this.typing = typing;
        this.viewport = viewport;
        typing.connect(this, mac);
        inPage = open(
                typing::type,
                typing::compose,
                () -> typing.press(Edit.BACKSPACE, false),
                () -> typing.press(Edit.CUT, false),
                typing::selection);
    }

    /** Follows the game's field. Call it once a frame. */
    void poll() {
        if (typing.hasFocus()) {
            typing.focusBounds(field);
            for (int i = 0; i < field.length; i++) field[i] *= viewport.scale();
            field[0] += viewport.left();
            field[1] += viewport.top();
            if (!shown || !Arrays.equals(field, placed)) inPage.show(field[0], field[1], field[2], field[3]);
            System.arraycopy(field, 0, placed, 0, field.length);
        } else if (shown) {
            inPage.hide();
        }
        shown = typing.hasFocus();
    }

    /** Reports a key that went down outside any field. */
    void press(KeyboardEvent event, String name) {
        if (isCharacter(name)) {
            typing.type(name);
        } else {
            edit(event, name);
        }
    }

    /** Reports a key that went down in the field, and returns false if the browser must act on it. */
    boolean pressInField(KeyboardEvent event, String name) {
        boolean command = mac ? event.isMetaKey() : event.isCtrlKey() && !event.isAltKey();
        boolean latin = name.length() == 1 && name.charAt(0) < 128;
        if (command && (latin ? name.equalsIgnoreCase("a") : "KeyA".equals(event.getCode()))) {
            typing.press(Edit.SELECT_ALL, false);
        } else if (name.equals("Insert") || (name.equals("Delete") && event.isShiftKey()) || !edit(event, name)) {
            return false; // Characters and the clipboard come as events of their own.
        }
        inPage.forget();
        return true;
    }

    /** It goes by the key's name, since a phone's keys have no place, and the keypad's may be arrows. */
    private boolean edit(KeyboardEvent event, String name) {
        Key key = KeyCodes.keyOf(name);
        int before = typing.count();
        if (key != null) {
            typing.key(
                    key,
                    (event.isShiftKey() ? Typing.SHIFT : 0)
                            | (event.isCtrlKey() ? Typing.CONTROL : 0)
                            | (event.isAltKey() ? Typing.ALT : 0)
                            | (event.isMetaKey() ? Typing.SUPER : 0));
        }
        return typing.count() > before;
    }

    static boolean isCharacter(String name) {
        return name.codePointCount(0, name.length()) == 1;
    }

    /** A page is given the clipboard only in a paste event. */
    @Override
    public String read() {
        return "";
    }

    @Override
    public void write(String text) {
        writeText(text);
    }

    @Override
    public void close() {
        inPage.close();
    }

    @JSBody(
            params = {"type", "compose", "erase", "cut", "selection"},
            script = "return new tickwork.TextField("
                    + "{type: type, compose: compose, erase: erase, cut: cut, selection: selection});")
    private static native PageField open(Type type, Compose compose, Command erase, Command cut, Selection selection);

    @JSBody(params = "text", script = "tickwork.copyText(text);")
    private static native void writeText(String text);

    @JSBody(script = "return /Mac|iPhone|iPad/.test(navigator.platform);")
    private static native boolean isMac();
}
