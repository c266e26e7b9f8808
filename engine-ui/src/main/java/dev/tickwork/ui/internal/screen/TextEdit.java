package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.core.TextLayout;
import dev.tickwork.input.Edit;
import java.util.Arrays;

/**
 * One line of text with a caret and a selection. Requests wait until the field is next declared, since only a canvas
 * knows where a grapheme ends or which one lies under the pointer.
 */
public final class TextEdit {
    private static final Edit[] EDITS = Edit.values();

    // A request is two numbers: an Edit's ordinal or one of these, and its argument.
    private static final int CLICK = -1;
    private static final int DRAG = -2;
    private static final int DOUBLE_CLICK = -3;

    public final StringBuilder text = new StringBuilder();

    /** Whether Enter hands the text over and clears it. */
    public boolean isPrompt;

    /** What the last {@link #settle} did. */
    public boolean changed;

    public boolean entered;

    int caret;
    int anchor;

    /** Where on the screen the text began when it was last drawn, and how far it is scrolled. */
    float originX;

    float offset;

    /** Whether the caret has moved since it was last drawn, so that it should not be blinking. */
    boolean stirred;

    float stirredAt;

    private final StringBuilder masked = new StringBuilder();
    private int[] requests = new int[16];
    private int count;

    public void type(int codePoint) {
        request(Edit.CHARACTER, codePoint == '\n' ? ' ' : codePoint);
    }

    public void apply(Edit edit, boolean shift) {
        request(edit, shift ? 1 : 0);
    }

    public void submit() {
        request(Edit.ENTER, 0);
    }

    void point(float screenX, boolean extend, boolean twice) {
        add(twice ? DOUBLE_CLICK : extend ? DRAG : CLICK, Math.round(screenX - originX));
    }

    void dragTo(float screenX) {
        add(DRAG, Math.round(screenX - originX));
    }

    /** Takes the game's text, unless it is the same. */
    public void show(CharSequence given) {
        if (count > 0 || equalsText(given)) return;
        text.setLength(0);
        text.append(given);
        caret = anchor = text.length();
    }

    private boolean equalsText(CharSequence other) {
        if (other.length() != text.length()) return false;
        for (int i = 0; i < text.length(); i++) {
            if (other.charAt(i) != text.charAt(i)) return false;
        }
        return true;
    }

    /** Empties it. What was typed after Enter still arrives. */
    public void clear() {
        text.setLength(0);
        caret = anchor = 0;
    }

    int start() {
        return Math.min(caret, anchor);
    }

    int end() {
        return Math.max(caret, anchor);
    }

    /** Returns what is drawn: the text, or a star for each of its chars. */
    CharSequence shown(boolean secret) {
        if (!secret) return text;
        masked.setLength(0);
        for (int i = 0; i < text.length(); i++) masked.append('*');
        return masked;
    }

    /** Carries out the requests, up to and including the first Enter. The text takes at most {@code limit} code points. */
    public void settle(Canvas canvas, Font font, float size, int limit, boolean secret) {
        changed = entered = false;
        int done = 0;
        for (; done < count && !entered; done += 2) {
            int what = requests[done];
            int argument = requests[done + 1];
            stirred = true;
            if (what < 0) {
                TextLayout layout =
                        canvas.layout(font, size, shown(secret), TextLayout.UNWRAPPED, TextLayout.Align.LEFT);
                int index = layout.indexAt(0, argument);
                boolean splitsPair = index < text.length() && Character.isLowSurrogate(text.charAt(index));
                click(what, splitsPair ? Math.max(0, index - 1) : index);
            } else if (EDITS[what] == Edit.CHARACTER) {
                insert(argument, limit);
            } else {
                obey(
                        EDITS[what],
                        argument != 0,
                        canvas.layout(font, size, text, TextLayout.UNWRAPPED, TextLayout.Align.LEFT));
            }
        }
        count -= done;
        System.arraycopy(requests, done, requests, 0, count);
    }

    private void click(int what, int index) {
        caret = index;
        if (what == CLICK) anchor = index;
        if (what != DOUBLE_CLICK) return;
        for (anchor = index; anchor > 0 && text.charAt(anchor - 1) != ' '; ) anchor--;
        while (caret < text.length() && text.charAt(caret) != ' ') caret++;
    }

    private void insert(int codePoint, int limit) {
        delete(anchor);
        if (Character.codePointCount(text, 0, text.length()) >= limit) return;
        if (Character.isBmpCodePoint(codePoint)) {
            text.insert(caret++, (char) codePoint);
        } else {
            text.insert(caret++, Character.highSurrogate(codePoint));
            text.insert(caret++, Character.lowSurrogate(codePoint));
        }
        anchor = caret;
        changed = true;
    }

    private void obey(Edit edit, boolean shift, TextLayout layout) {
        boolean selects = caret != anchor;
        // The arrows go the way that the line reads.
        boolean forward = (edit == Edit.RIGHT || edit == Edit.WORD_RIGHT) != layout.isRightToLeft(0);
        switch (edit) {
            case LEFT, RIGHT -> {
                int stepped = forward ? layout.next(caret) : layout.previous(caret);
                moveTo(selects && !shift ? (forward ? end() : start()) : stepped, shift);
            }
            case WORD_LEFT, WORD_RIGHT -> moveTo(forward ? wordAfter() : wordBefore(), shift);
            case HOME -> moveTo(0, shift);
            case END -> moveTo(text.length(), shift);
            case BACKSPACE -> delete(selects ? anchor : layout.previous(caret));
            case DELETE -> delete(selects ? anchor : layout.next(caret));
            case BACKSPACE_WORD -> delete(selects ? anchor : wordBefore());
            case DELETE_WORD -> delete(selects ? anchor : wordAfter());
            case CUT -> delete(anchor);
            case SELECT_ALL -> {
                anchor = 0;
                caret = text.length();
            }
            case ENTER -> entered = true;
            default -> {}
        }
    }

    private void moveTo(int index, boolean selecting) {
        caret = index;
        if (!selecting) anchor = index;
    }

    /** Deletes what lies between the caret and an index. */
    private void delete(int index) {
        int from = Math.min(caret, index);
        changed |= index != caret;
        text.delete(from, Math.max(caret, index));
        caret = anchor = from;
    }

    private int wordBefore() {
        int index = caret;
        while (index > 0 && text.charAt(index - 1) == ' ') index--;
        while (index > 0 && text.charAt(index - 1) != ' ') index--;
        return index;
    }

    private int wordAfter() {
        int index = caret;
        while (index < text.length() && text.charAt(index) == ' ') index++;
        while (index < text.length() && text.charAt(index) != ' ') index++;
        return index;
    }

    @SuppressWarnings("EnumOrdinal")
    private void request(Edit edit, int argument) {
        add(edit.ordinal(), argument);
    }

    private void add(int what, int argument) {
        if (count == requests.length) requests = Arrays.copyOf(requests, 2 * count);
        requests[count++] = what;
        requests[count++] = argument;
    }
}
