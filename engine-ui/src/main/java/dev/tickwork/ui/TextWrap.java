package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.ui.internal.dialogue.Wrapping;

/** Breaks text into lines while drawing, without garbage. They break where a dialogue box's do. */
public final class TextWrap {
    private TextWrap() {}

    /**
     * Draws {@code text} in lines at most {@code width} wide, and returns their height in all.
     *
     * @param align where each line lies between {@code x} and {@code x + width}: 0 left, 0.5 centred, 1 right
     */
    public static float draw(
            Canvas canvas,
            Font font,
            float size,
            CharSequence text,
            float x,
            float y,
            float width,
            float align,
            int color) {
        float height = 0;
        for (int start = 0; start < text.length(); height += canvas.lineHeight(font, size)) {
            int end = lineEnd(canvas, font, size, text, start, width);
            canvas.text("", x + width * align, y + height)
                    .append(text, start, end)
                    .font(font)
                    .size(size)
                    .anchor(align, 0)
                    .color(color);
            start = nextLine(text, end);
        }
        return height;
    }

    /** Returns the height that {@link #draw} would take. */
    public static float height(Canvas canvas, Font font, float size, CharSequence text, float width) {
        int lines = 0;
        for (int start = 0; start < text.length(); lines++) {
            start = nextLine(text, lineEnd(canvas, font, size, text, start, width));
        }
        return lines * canvas.lineHeight(font, size);
    }

    /** Returns the end of the line that begins at {@code start}. However narrow the width, a line holds a character. */
    public static int lineEnd(Canvas canvas, Font font, float size, CharSequence text, int start, float width) {
        int end = fitting(canvas, font, size, text, start, width);
        if (end == text.length() || text.charAt(end) == '\n') {
            return end;
        }
        int lastBreak = start;
        for (int at = afterCharacter(text, start); at <= end; at = afterCharacter(text, at)) {
            if (Wrapping.canBreakBefore(text, at)) {
                lastBreak = at;
            }
        }
        if (lastBreak > start) {
            return lastBreak;
        }
        return end > start ? end : afterCharacter(text, start);
    }

    /** Returns where the line after one that ends at {@code end} begins. */
    public static int nextLine(CharSequence text, int end) {
        return Wrapping.nextRow(text, end, text.length());
    }

    /** Returns the end of the most characters from {@code start} that fit on one line. */
    static int fitting(Canvas canvas, Font font, float size, CharSequence text, int start, float width) {
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n') {
            int next = afterCharacter(text, end);
            if (canvas.textWidth(font, size, text, start, next) > width) {
                break;
            }
            end = next;
        }
        return end;
    }

    /** Keeps a surrogate pair together, and an accent with its letter. */
    private static int afterCharacter(CharSequence text, int index) {
        int next = index + Character.charCount(Character.codePointAt(text, index));
        while (next < text.length() && Character.getType(text.charAt(next)) == Character.NON_SPACING_MARK) {
            next++;
        }
        return next;
    }
}
