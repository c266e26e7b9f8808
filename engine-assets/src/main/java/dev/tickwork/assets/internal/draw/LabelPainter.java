package dev.tickwork.assets.internal.draw;

import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.internal.draw.ObjectLayout.Label;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;

/** Draws a text object as Tiled does: wrapped, aligned in its box, and cut off at the box's edges. */
final class LabelPainter {
    private LabelPainter() {}

    static void draw(
            Canvas canvas,
            MapObject object,
            ObjectLayout layout,
            Label label,
            float x,
            float y,
            float alpha,
            float depth) {
        float width = layout.width;
        float height = layout.height;
        if (width <= 0 || height <= 0) return;
        String text = label.text();
        float lineHeight = canvas.lineHeight(Font.BUILT_IN, label.size());
        // Tiled stops at the line that fills the box, and aligns only those, so the start of a long text always shows.
        int lines = 0;
        for (int start = 0; start <= text.length() && lines * lineHeight < height; lines++) {
            start = nextLine(text, lineEnd(canvas, label, start, width));
        }
        float across = label.alignX() * width;
        float down = label.alignY() * (height - lines * lineHeight);
        float cos = (float) Math.cos(object.rotation());
        float sin = (float) Math.sin(object.rotation());
        for (int line = 0, start = 0; line < lines; line++, down += lineHeight) {
            int end = lineEnd(canvas, label, start, width);
            Drawing.OfText drawn = canvas.text("", x + across * cos - down * sin, y + across * sin + down * cos)
                    .append(text, start, end)
                    .size(label.size())
                    .anchor(label.alignX(), 0)
                    .rotation(object.rotation())
                    .color(label.color() & 0xFFFFFF)
                    .alpha(alpha * (label.color() >>> 24) / 255)
                    .depth(depth);
            drawn.crop(-across, -down, width, height);
            start = nextLine(text, end);
        }
    }

    /** Returns where the line after one that ends at {@code end} starts, which is past the text if there is none. */
    private static int nextLine(String text, int end) {
        int at = end;
        while (at < text.length() && text.charAt(at) == ' ') at++;
        return at == text.length() || text.charAt(at) == '\n' ? at + 1 : at;
    }

    /** Returns the end of the line from {@code start}, without the spaces that follow its last word. */
    private static int lineEnd(Canvas canvas, Label label, int start, float width) {
        String text = label.text();
        int fits = start;
        for (int at = start; at < text.length() && text.charAt(at) != '\n'; ) {
            int last = text.codePointAt(at);
            at += Character.charCount(last);
            if (last == ' ' || !mayBreakAt(text, at)) continue;
            if (label.wraps() && widthOf(canvas, label, start, at) > width) {
                return fits > start ? fits : endWithinWord(canvas, label, start, width);
            }
            fits = at;
        }
        return fits;
    }

    private static boolean mayBreakAt(String text, int at) {
        if (at == text.length() || text.charAt(at) == ' ' || text.charAt(at) == '\n') return true;
        return text.charAt(at - 1) == '-' && Character.isLetter(text.charAt(at));
    }

    /** Breaks a word that is wider than the box. A line takes at least one character, with its accents. */
    private static int endWithinWord(Canvas canvas, Label label, int start, float width) {
        String text = label.text();
        int fits = start;
        for (int at = start; at < text.length() && text.charAt(at) != '\n'; fits = at) {
            do {
                at = text.offsetByCodePoints(at, 1);
            } while (at < text.length() && Character.getType(text.codePointAt(at)) == Character.NON_SPACING_MARK);
            if (fits > start && widthOf(canvas, label, start, at) > width) break;
        }
        return fits;
    }

    private static float widthOf(Canvas canvas, Label label, int start, int end) {
        return canvas.textWidth(Font.BUILT_IN, label.size(), label.text(), start, end);
    }
}
