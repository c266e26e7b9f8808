package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.ui.Theme;

/** The inspector's look, and its way of drawing a line of text. */
final class Pen {
    static final int TEXT = 0xE6E9F2;
    static final int DIM = 0x8A92A8;
    static final int ACCENT = 0xFFC94A;
    static final int FAULT = 0xFF7B72;
    static final int NUMBER = 0x8FD0FF;
    static final int WORD = 0xB5E08A;
    static final int WELL = 0x090B12;
    static final Theme THEME = Theme.DEFAULT
            .sounds(null, null, null)
            .colors(0x141824, TEXT, ACCENT)
            .opacity(1);

    // In units.
    static final float SIZE = 8;
    static final int ROW = 10;

    private static final String CUT = "..";

    private Pen() {}

    static float width(Canvas canvas, String text) {
        return canvas.textWidth(Font.BUILT_IN, SIZE, text, 0, text.length());
    }

    /** Returns as much of a text as fits. */
    static String fit(Canvas canvas, String text, float room) {
        if (width(canvas, text) <= room) return text;
        int end = Math.min(text.length(), Math.max(0, (int) room / 2));
        float left = room - width(canvas, CUT);
        while (end > 0 && canvas.textWidth(Font.BUILT_IN, SIZE, text, 0, end) > left)
            end = text.offsetByCodePoints(end, -1);
        return left < 0 ? "" : text.substring(0, end) + CUT;
    }

    static void text(Canvas canvas, String text, float x, float y, float room, int color) {
        canvas.text(fit(canvas, text, room), Math.round(x), Math.round(y)).color(color);
    }

    /** Draws a text that ends at {@code right}. */
    static void textBefore(Canvas canvas, String text, float right, float y, float room, int color) {
        String fitting = fit(canvas, text, room);
        canvas.text(fitting, Math.round(right - width(canvas, fitting)), Math.round(y))
                .color(color);
    }
}
