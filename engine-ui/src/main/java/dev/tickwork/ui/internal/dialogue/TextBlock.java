package dev.tickwork.ui.internal.dialogue;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.core.TextLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Wraps text in a real font, shrinks it as far as it takes to fit a rectangle, and draws it, with no garbage. */
public final class TextBlock {
    private static final float SHRINK = 0.9f;

    /** Enough for a millionth of the size, and an end to trying in a rectangle with no area. */
    private static final int MAX_SHRINKS = 130;

    /** Space between rows, as a share of the font's own line height. */
    private static final float LEADING = 0.1f;

    private static final char RIGHT_TO_LEFT_MARK = '\u200F';

    private final StringBuilder text = new StringBuilder();
    private @Nullable Canvas canvas;
    private Font font = Font.BUILT_IN;
    private float fullSize;

    /** Screen pixels to each of the pixels that all other lengths here are in. */
    private int unit = 1;

    /** What to add to an offset in the text that was given, to find it in {@link #text}. */
    private int shift;

    private float wrapWidth;
    private float size;
    private float width;
    private int rows;

    /** Chooses where and how to draw, and returns the height of a row. */
    public float use(Canvas canvas, Font font, float size) {
        this.canvas = canvas;
        this.font = font;
        this.size = size;
        fullSize = size;
        unit = Panels.unit(canvas);
        return rowHeight();
    }

    /** Returns the width of text on one row at the full size. */
    public float naturalWidth(String text) {
        return canvas().textWidth(font, fullSize * unit, text, 0, text.length()) / unit;
    }

    /** {@code rightToLeft} makes the text run that way even if its first word is a Latin one. */
    public void fit(String whole, int start, int end, boolean rightToLeft, float maxWidth, float maxHeight) {
        text.setLength(0);
        if (rightToLeft) text.append(RIGHT_TO_LEFT_MARK);
        shift = text.length() - start;
        text.append(whole, start, end);
        wrapWidth = Math.max(0, maxWidth);
        size = fullSize;
        measure();
        for (int i = 0; i < MAX_SHRINKS && (width > maxWidth || height() > maxHeight); i++) {
            size *= SHRINK;
            measure();
        }
    }

    private void measure() {
        TextLayout layout = layout();
        width = layout.width() / unit;
        rows = text.length() == 0 ? 0 : layout.lineCount();
    }

    private TextLayout layout() {
        return canvas().layout(font, size * unit, text, wrapWidth * unit, TextLayout.Align.START);
    }

    /**
     * Draws what was last fitted, up to an offset. Each row starts at its own side of {@code room}. Rows are shaped whole,
     * so nothing moves as they are typed.
     */
    public void draw(float x, float y, float room, int shownEnd, int color) {
        TextLayout layout = layout();
        int shown = shownEnd + shift;
        for (int row = 0; row < rows && layout.lineStart(row) < shown; row++) {
            int start = layout.lineStart(row);
            int end = layout.lineEnd(row);
            boolean rightToLeft = layout.isRightToLeft(row);
            // A row drawn alone would take its direction from its own first letter.
            String mark = rightToLeft ? "\u200F" : startsPlainly(start, end) ? "" : "\u200E";
            canvas().text(mark, (rightToLeft ? x + room : x) * unit, (y + row * rowHeight()) * unit)
                    .append(text, start, end)
                    .reveal(mark.length() + Math.min(end, shown) - start)
                    .anchor(rightToLeft ? 1 : 0, 0)
                    .font(font)
                    .size(size * unit)
                    .color(color);
        }
    }

    private boolean startsPlainly(int start, int end) {
        return start == end || (text.charAt(start) < 0x80 && Character.isLetter(text.charAt(start)));
    }

    public float width() {
        return width;
    }

    public float height() {
        return rows * rowHeight();
    }

    private float rowHeight() {
        float line = canvas().lineHeight(font, size * unit) / unit;
        return line + Math.round(line * LEADING);
    }

    private Canvas canvas() {
        return Objects.requireNonNull(canvas);
    }
}
