package dev.tickwork.ui.internal.screen;

import dev.tickwork.input.Control;
import dev.tickwork.input.Edit;
import dev.tickwork.input.Key;
import dev.tickwork.input.Typing;
import org.jspecify.annotations.Nullable;

/** Passes what is typed at the keyboard to the one field that has it. */
final class Typist {
    private final Screens screens;
    private final Typing typing;
    private final StringBuilder selected = new StringBuilder();
    private @Nullable Widget field;

    /** The number of the first event that has not been read. */
    private long unread;

    /** Whether the key that opened the field has yet to deliver its own character. */
    private boolean skipsCharacter;

    // A keyboard's Enter arrives both as a key and as an edit, and a phone's only as an edit.
    private boolean enterHeld;
    private boolean enterCameAsKey;

    Typist(Screens screens, Typing typing) {
        this.screens = screens;
        this.typing = typing;
    }

    @Nullable
    Widget field() {
        return field;
    }

    /** Starts typing in a field. {@code opener} is the key that asked for it, if one did. */
    void begin(Widget widget, @Nullable Control opener) {
        if (field == widget) return;
        field = widget;
        unread = typing.earlierCount() + typing.count();
        skipsCharacter = opener instanceof Key key && (key == Key.SPACE || Command.of(key, false) == null);
        claimKeyboard();
    }

    void end() {
        field = null;
    }

    /** Hears each key or button that a screen takes, before it is obeyed, so that keys and text stay in order. */
    void before(Control control, boolean down) {
        if (control == Key.ENTER || control == Key.KP_ENTER) {
            enterHeld = down;
            enterCameAsKey = true;
        }
        read();
        skipsCharacter &= !down;
    }

    /** Answers a key while a field has the keyboard, and returns whether the key is then the menu's to obey. */
    boolean leavesBy(Control key) {
        Widget widget = field;
        if (widget == null) return true;
        if (key == Key.ENTER || key == Key.KP_ENTER) submit(widget);
        if (key == Key.ESCAPE) end();
        boolean leaves = (key == Key.UP || key == Key.DOWN || key == Key.TAB)
                && widget.panel().takesKeys();
        if (leaves) end();
        return leaves;
    }

    void frame() {
        if (field != null && !keepsKeyboard(field)) end();
        read();
        skipsCharacter = false;
        enterCameAsKey = enterHeld;
        claimKeyboard();
    }

    /** Returns what an input method is composing. */
    String composition() {
        return typing.composition();
    }

    int compositionCaret() {
        return typing.compositionCaret();
    }

    private boolean keepsKeyboard(Widget widget) {
        Panel panel = widget.panel();
        boolean focused = !panel.takesKeys() || (panel.active && panel.focus == widget);
        return focused && widget.enabled && !widget.open && screens.isReachable(widget);
    }

    private void claimKeyboard() {
        Widget widget = field;
        if (widget == null || widget.edit == null) return;
        selected.setLength(0);
        if (!widget.traits.secret) selected.append(widget.edit.text, widget.edit.start(), widget.edit.end());
        float scale = 1 / screens.fineness;
        typing.focus(widget.x * scale, widget.y * scale, widget.width * scale, widget.height * scale, selected);
    }

    private void read() {
        for (int i = (int) Math.max(0, unread - typing.earlierCount()); i < typing.count(); i++) {
            Widget widget = field;
            if (widget == null || widget.edit == null) break;
            Edit edit = typing.edit(i);
            if (edit == Edit.CHARACTER) {
                if (!skipsCharacter) widget.edit.type(typing.codePoint(i));
                skipsCharacter = false;
            } else if (edit == Edit.ENTER) {
                if (!enterCameAsKey) submit(widget);
            } else {
                widget.edit.apply(edit, typing.shift(i));
            }
        }
        unread = typing.earlierCount() + typing.count();
    }

    /** In a menu, a prompt stays open for the next line. Beside live play, the keys go back to the game. */
    private void submit(Widget widget) {
        TextEdit edit = widget.edit;
        if (edit == null) return;
        edit.submit();
        screens.play(Screens.Blip.ACCEPT, widget);
        if (!edit.isPrompt || !widget.panel().takesKeys()) end();
    }
}
