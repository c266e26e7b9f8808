package dev.tickwork.input;

import java.util.Arrays;
import java.util.Objects;

/**
 * The text that a player types: characters as the keyboard's layout gives them, and editing keys, in order and with
 * repeats. It is for the view, and none of it reaches {@code step}. Get it from {@link Devices#typing}.
 *
 * <p>A text field calls {@link #focus} on each frame, and goes through the frame's {@link #count} events. A window
 * reports through {@link #type}, {@link #key} and {@link #compose}, and so may a test or an on-screen keyboard.
 */
public final class Typing {
    /** A bit of the modifiers that {@link #key} takes. */
    public static final int SHIFT = 1;

    /** A bit of the modifiers that {@link #key} takes. */
    public static final int CONTROL = 2;

    /** A bit of the modifiers that {@link #key} takes: Alt, or Option on macOS. */
    public static final int ALT = 4;

    /** A bit of the modifiers that {@link #key} takes: the Windows key, or Command on macOS. */
    public static final int SUPER = 8;

    /** The most events that one frame holds. The rest of a longer paste is dropped. */
    static final int MAX_EVENTS = 16_384;

    private static final Edit[] EDITS = Edit.values();
    private static final int SHIFTED = 1 << 8;

    /** The system's clipboard. */
    public interface Clipboard {
        /** Returns the text on the clipboard, or "" if there is none. */
        String read();

        /** Puts text on the clipboard. */
        void write(String text);
    }

    private final Devices devices;
    private Clipboard clipboard = new LocalClipboard();
    private boolean mac;

    // A character is its code point. Any other event is the complement of its Edit's ordinal and SHIFTED.
    private int[] events = new int[32];
    private int count;
    private int seen;
    private long forgotten;

    private String composition = "";
    private int compositionCaret;

    private final StringBuilder selection = new StringBuilder();
    private final float[] field = new float[4];
    private boolean focusedThisFrame;
    private boolean focusedLastFrame;

    Typing(Devices devices) {
        this.devices = devices;
    }

    /** Returns how many events this frame has. */
    public int count() {
        return count;
    }

    /** Returns how many events earlier frames had in all, for a reader that looks more than once in a frame. */
    public long earlierCount() {
        return forgotten;
    }

    /** Returns what an event asks for. */
    public Edit edit(int index) {
        int event = event(index);
        return event >= 0 ? Edit.CHARACTER : EDITS[~event & ~SHIFTED];
    }

    /** Returns the code point of a {@link Edit#CHARACTER}, or else 0. The only control character is a pasted '\n'. */
    public int codePoint(int index) {
        return Math.max(0, event(index));
    }

    /** Returns whether Shift was held with an editing key: a move selects, and Tab goes backward. */
    public boolean shift(int index) {
        int event = event(index);
        return event < 0 && (~event & SHIFTED) != 0;
    }

    /** Returns what an input method is composing, or "". Show it at the caret; it arrives as characters when done. */
    public String composition() {
        return composition;
    }

    /** Returns the caret's index in the {@link #composition}, in chars. */
    public int compositionCaret() {
        return compositionCaret;
    }

    /**
     * Says that a text field has the focus, until a frame passes without this call. That turns on the input method,
     * whose candidates appear beside the rectangle, and the clipboard's keys, and it brings up a phone's keyboard.
     *
     * @param x the left of the field, in the game's screen pixels
     * @param y its top
     * @param width its width
     * @param height its height
     * @param selected what Copy and Cut would take, or ""; it is copied, so a builder may be used again
     */
    public void focus(float x, float y, float width, float height, CharSequence selected) {
        focusedThisFrame = true;
        field[0] = x;
        field[1] = y;
        field[2] = width;
        field[3] = height;
        selection.setLength(0);
        selection.append(selected);
    }

    /** Returns whether {@link #focus} was called on this frame or the one before. */
    public boolean hasFocus() {
        return focusedThisFrame || focusedLastFrame;
    }

    /** Copies the focused field's x, y, width and height into {@code rectangle}. */
    public void focusBounds(float[] rectangle) {
        System.arraycopy(field, 0, rectangle, 0, field.length);
    }

    /** Returns the focused field's selection, or "". */
    public String selection() {
        return hasFocus() ? selection.toString() : "";
    }

    /** Puts text on the clipboard, as a button beside a room's code would. */
    public void copy(String text) {
        clipboard.write(text);
    }

    /** Connects the system's clipboard, and chooses between the shortcuts of macOS and those of other systems. */
    public void connect(Clipboard clipboard, boolean mac) {
        this.clipboard = clipboard;
        this.mac = mac;
    }

    /** Reports a character. Control characters and halves of a surrogate pair are ignored. */
    public void type(int codePoint) {
        boolean half = codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
        if (Character.isValidCodePoint(codePoint) && !half && !Character.isISOControl(codePoint)) add(codePoint);
    }

    /** Reports several characters, such as a paste. Each kind of line ending becomes '\n', and a tab a space. */
    public void type(String text) {
        for (int i = 0; i < text.length() && count < MAX_EVENTS; ) {
            int codePoint = text.codePointAt(i);
            i += Character.charCount(codePoint);
            if (codePoint == '\n' || (codePoint == '\r' && !text.startsWith("\n", i))) {
                add('\n');
            } else {
                type(codePoint == '\t' ? ' ' : codePoint);
            }
        }
    }

    /** Reports an editing command other than {@link Edit#CHARACTER}. */
    @SuppressWarnings("EnumOrdinal")
    public void press(Edit edit, boolean shift) {
        if (edit == Edit.CHARACTER) throw new IllegalArgumentException("report a character with type");
        add(~(edit.ordinal() | (shift ? SHIFTED : 0)));
    }

    /** Reports a key's press or repeat, with the bits of the modifiers held. Keys that edit nothing are ignored. */
    public void key(Key key, int modifiers) {
        char letter = hasFocus() ? Shortcuts.letterOf(key, devices.nameOf(key), modifiers, mac) : 0;
        if (letter == 'A') {
            press(Edit.SELECT_ALL, false);
        } else if (letter == 'V') {
            type(clipboard.read());
        } else if (letter == 'C' || letter == 'X') {
            if (selection.length() == 0) return;
            copy(selection());
            if (letter == 'X') press(Edit.CUT, false);
        } else {
            Edit edit = Shortcuts.editOf(key, modifiers, mac);
            if (edit != null) press(edit, (modifiers & SHIFT) != 0);
        }
    }

    /** Reports what an input method is composing, or "" once it has finished, and the caret's index in chars. */
    public void compose(String text, int caret) {
        composition = text;
        compositionCaret = Math.max(0, Math.min(caret, text.length()));
    }

    void markSeen() {
        seen = count;
        focusedLastFrame = focusedThisFrame;
        focusedThisFrame = false;
        if (!focusedLastFrame) compose("", 0);
    }

    void forgetSeen() {
        forgotten += seen;
        count -= seen;
        System.arraycopy(events, seen, events, 0, count);
        seen = 0;
    }

    private int event(int index) {
        return events[Objects.checkIndex(index, count)];
    }

    private void add(int event) {
        if (count == MAX_EVENTS) return;
        if (count == events.length) events = Arrays.copyOf(events, 2 * count);
        events[count++] = event;
    }

    /** Serves where there is no window. */
    private static final class LocalClipboard implements Clipboard {
        private String text = "";

        @Override
        public String read() {
            return text;
        }

        @Override
        public void write(String text) {
            this.text = text;
        }
    }
}
