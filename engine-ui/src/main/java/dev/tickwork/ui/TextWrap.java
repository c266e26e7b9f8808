package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.core.TextLayout;
import dev.tickwork.ui.internal.dialogue.Wrapping;

/**
 * Breaks text into lines while drawing, without garbage. Latin text in the built-in font breaks where a dialogue box's
 * does. Other text goes through {@link Canvas#layout}, and so replaces that method's last answer.
 */
public final class TextWrap {
    private static final ThreadLocal<StringBuilder> REST = ThreadLocal.withInitial(StringBuilder::new);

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
        if (isShaped(font, text, 0)) {
            TextLayout lines = canvas.layout(font, size, text, width, TextLayout.Align.LEFT);
            boolean mixed = hasRightToLeft(text);
            for (int line = 0; line < shownLines(lines, text); line++, height += canvas.lineHeight(font, size)) {
                // A line drawn alone needs a mark to keep its paragraph's direction.
                String mark = !mixed ? "" : lines.isRightToLeft(line) ? "\u200F" : "\u200E";
                canvas.text(mark, x + width * align, y + height)
                        .append(text, lines.lineStart(line), lines.lineEnd(line))
                        .font(font)
                        .size(size)
                        .anchor(align, 0)
                        .color(color);
            }
            return height;
        }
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
        if (isShaped(font, text, 0)) {
            TextLayout lines = canvas.layout(font, size, text, width, TextLayout.Align.LEFT);
            return shownLines(lines, text) * canvas.lineHeight(font, size);
        }
        int lines = 0;
        for (int start = 0; start < text.length(); lines++) {
            start = nextLine(text, lineEnd(canvas, font, size, text, start, width));
        }
        return lines * canvas.lineHeight(font, size);
    }

    /** Returns the end of the line that begins at {@code start}. However narrow the width, a line holds a character. */
    public static int lineEnd(Canvas canvas, Font font, float size, CharSequence text, int start, float width) {
        if (isShaped(font, text, start)) {
            StringBuilder rest = REST.get();
            rest.setLength(0);
            for (int at = start; at < text.length() && text.charAt(at) != '\n'; at++) {
                rest.append(text.charAt(at));
            }
            return start
                    + canvas.layout(font, size, rest, width, TextLayout.Align.LEFT)
                            .lineEnd(0);
        }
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

    private static boolean isShaped(Font font, CharSequence text, int start) {
        for (int at = start; at < text.length(); at++) {
            if (text.charAt(at) >= 0x530 && (text.charAt(at) < 0x2010 || text.charAt(at) > 0x27BF)) {
                return true;
            }
        }
        return !font.name().equals(Font.BUILT_IN.name());
    }

    private static boolean hasRightToLeft(CharSequence text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if ((c >= 0x590 && c <= 0x8FF) || (c >= 0xFB1D && c <= 0xFEFC) || c == 0x200F) {
                return true;
            }
        }
        return false;
    }

    /** An empty last line takes no room here. */
    private static int shownLines(TextLayout lines, CharSequence text) {
        return lines.lineCount() - (lines.lineStart(lines.lineCount() - 1) == text.length() ? 1 : 0);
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
