package dev.tickwork.ui.internal.dialogue;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Wraps text in a real font, shrinks it as far as it takes to fit a rectangle, and draws it, with no garbage. */
public final class TextBlock implements Wrapping.Ruler {
    private static final float SHRINK = 0.9f;

    /** Enough for a millionth of the size, and an end to trying in a rectangle with no area. */
    private static final int MAX_SHRINKS = 130;

    /** Space between rows, as a share of the font's own line height. */
    private static final float LEADING = 0.1f;

    private @Nullable Canvas canvas;
    private Font font = Font.BUILT_IN;
    private float fullSize;

    /** Screen pixels to each of the pixels that all other lengths here are in. */
    private int unit = 1;

    private String text = "";
    private int start;
    private int end;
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

    public void fit(String text, int start, int end, float maxWidth, float maxHeight) {
        this.text = text;
        this.start = start;
        this.end = end;
        wrapWidth = maxWidth;
        size = fullSize;
        measure();
        for (int i = 0; i < MAX_SHRINKS && (width > maxWidth || height() > maxHeight); i++) {
            size *= SHRINK;
            measure();
        }
    }

    private void measure() {
        width = 0;
        rows = 0;
        for (int at = start; at < end; rows++) {
            int rowEnd = Wrapping.rowEnd(text, at, end, this, wrapWidth);
            width = Math.max(width, width(text, at, rowEnd));
            at = Wrapping.nextRow(text, rowEnd, end);
        }
    }

    /** Draws what was last fitted, up to an offset. Words are wrapped whole, so none jumps a row as it is typed. */
    public void draw(float x, float y, int shownEnd, int color) {
        for (int at = start, row = 0; at < Math.min(end, shownEnd); row++) {
            int rowEnd = Wrapping.rowEnd(text, at, end, this, wrapWidth);
            float top = y + row * rowHeight();
            canvas().text("", x * unit, top * unit)
                    .append(text, at, Math.min(rowEnd, shownEnd))
                    .font(font)
                    .size(size * unit)
                    .color(color);
            at = Wrapping.nextRow(text, rowEnd, end);
        }
    }

    public float width() {
        return width;
    }

    @Override
    public float width(String text, int start, int end) {
        return canvas().textWidth(font, size * unit, text, start, end) / unit;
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
