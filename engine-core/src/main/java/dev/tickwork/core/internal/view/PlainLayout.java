package dev.tickwork.core.internal.view;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.core.TextLayout;
import java.util.Arrays;

/** The layout of a canvas that can only measure widths: left to right, and wrapped at spaces. */
public final class PlainLayout implements TextLayout {
    private final Canvas canvas;
    private final StringBuilder text = new StringBuilder();
    private Font font = Font.BUILT_IN;
    private float size;
    private float widest;
    private float box;
    private float share;
    private int lines;

    /** The start and end of each line. */
    private int[] bounds = new int[16];

    public PlainLayout(Canvas canvas) {
        this.canvas = canvas;
    }

    public TextLayout of(Font font, float size, CharSequence characters, float width, Align align) {
        this.font = font;
        this.size = size;
        text.setLength(0);
        text.append(characters, 0, characters.length());
        lines = 0;
        widest = 0;
        int start = 0;
        do {
            start = addLine(start, width);
        } while (start <= text.length());
        box = width == UNWRAPPED ? widest : width;
        share = align == Align.CENTER ? 0.5f : align == Align.END || align == Align.RIGHT ? 1 : 0;
        return this;
    }

    /** Returns where the next line starts, which is past the text if there is none. */
    private int addLine(int start, float width) {
        int end = start;
        int wordEnd = start;
        for (; end < text.length() && text.charAt(end) != '\n'; end = next(end)) {
            if (text.charAt(end) == ' ') {
                wordEnd = end > start && text.charAt(end - 1) != ' ' ? end : wordEnd;
            } else if (end > start && measure(start, next(end)) > width) {
                end = wordEnd > start ? wordEnd : end;
                break;
            }
        }
        if (2 * lines == bounds.length) {
            bounds = Arrays.copyOf(bounds, 4 * lines);
        }
        bounds[2 * lines] = start;
        bounds[2 * lines++ + 1] = end;
        widest = Math.max(widest, measure(start, end));
        if (end == text.length() || text.charAt(end) == '\n') {
            return end + 1;
        }
        while (text.charAt(end) == ' ') {
            end++;
        }
        return end;
    }

    private float measure(int start, int end) {
        return canvas.textWidth(font, size, text, start, end);
    }

    private float x(int line, int index) {
        return (box - measure(lineStart(line), lineEnd(line))) * share + measure(lineStart(line), index);
    }

    @Override
    public float width() {
        return widest;
    }

    @Override
    public float height() {
        return lines * canvas.lineHeight(font, size);
    }

    @Override
    public int lineCount() {
        return lines;
    }

    @Override
    public int lineStart(int line) {
        return bounds[2 * line];
    }

    @Override
    public int lineEnd(int line) {
        return bounds[2 * line + 1];
    }

    @Override
    public int lineOf(int index) {
        int line = 0;
        while (line + 1 < lines && lineStart(line + 1) <= index) {
            line++;
        }
        return line;
    }

    @Override
    public boolean isRightToLeft(int line) {
        return false;
    }

    @Override
    public float caretX(int index) {
        int line = lineOf(index);
        return x(line, Math.max(0, Math.min(index, lineEnd(line))));
    }

    @Override
    public int indexAt(int line, float x) {
        int index = lineStart(line);
        while (index < lineEnd(line) && x(line, index) + x(line, next(index)) < 2 * x) {
            index = next(index);
        }
        return index;
    }

    @Override
    public int next(int index) {
        int next = Math.min(index + 1, text.length());
        while (next < text.length() && continues(next)) {
            next++;
        }
        return next;
    }

    @Override
    public int previous(int index) {
        int previous = Math.max(0, Math.min(index, text.length()) - 1);
        while (previous > 0 && continues(previous)) {
            previous--;
        }
        return previous;
    }

    private boolean continues(int index) {
        char c = text.charAt(index);
        return Character.isLowSurrogate(c) || Character.getType(c) == Character.NON_SPACING_MARK;
    }

    @Override
    public void spans(int start, int end, Spans spans) {
        for (int line = 0; line < lines; line++) {
            int from = Math.max(start, lineStart(line));
            int to = Math.min(end, lineEnd(line));
            if (from < to) {
                spans.span(line, x(line, from), x(line, to));
            }
        }
    }
}
