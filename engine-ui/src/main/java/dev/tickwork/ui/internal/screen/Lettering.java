package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.TextLayout;
import dev.tickwork.core.TextLayout.Align;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Measures and draws widgets' texts. Each widget keeps its measures, so that a long list costs little. */
final class Lettering {
    /** How much larger titles and headings are. The built-in font is crisp only at whole multiples. */
    static final int LARGE = 2;

    private static final int ROW = 12;
    private static final String ELLIPSIS = "...";

    private final int unit;
    private @Nullable Canvas canvas;
    private boolean mirrored;

    /** Stands for all that measures depend on besides a widget itself. */
    private long setting;

    Lettering(int unit) {
        this.unit = unit;
    }

    void use(Canvas target, boolean rightToLeft) {
        canvas = target;
        mirrored = rightToLeft;
        setting = 31L * System.identityHashCode(target)
                + target.view().fallbackFont().name().hashCode();
    }

    private Canvas canvas() {
        return Objects.requireNonNull(canvas);
    }

    float size(Widget widget) {
        return widget.theme.textSize() * unit;
    }

    float lineHeight(Widget widget, int scale) {
        return (float) Math.ceil(canvas().lineHeight(widget.theme.font(), size(widget) * scale));
    }

    float rowHeight(Widget widget) {
        return Math.max(ROW * unit, lineHeight(widget, 1) + 2f * unit);
    }

    float width(Widget widget, int scale) {
        float size = size(widget) * scale;
        long stamp = (Tree.hash(widget.text) * 31 + widget.theme.font().name().hashCode()) * 31 + setting;
        stamp = stamp * 31 + Float.floatToIntBits(size);
        if (stamp != widget.widthStamp) {
            widget.widthStamp = stamp;
            widget.textWidth = widget.text.length() == 0
                    ? 0
                    : (float) Math.ceil(
                            canvas().layout(widget.theme.font(), size, widget.text, TextLayout.UNWRAPPED, Align.LEFT)
                                    .width());
        }
        return widget.textWidth;
    }

    /** Returns the height of a widget's text when it is wrapped to the widget's width. */
    float height(Widget widget, int scale) {
        long stamp = widget.widthStamp * 31 + (long) widget.width;
        if (stamp != widget.heightStamp) {
            widget.heightStamp = stamp;
            widget.textHeight = (float) Math.ceil(canvas().layout(
                            widget.theme.font(),
                            size(widget) * scale,
                            widget.text,
                            Math.max(1, widget.width),
                            Align.LEFT)
                    .height());
        }
        return widget.textHeight;
    }

    float detailWidth(Widget widget) {
        if (widget.kind != Kind.CHOICE) return widthOf(widget, size(widget), widget.traits.detail);
        return (float) Math.ceil(
                canvas().layout(widget.theme.font(), size(widget), widget.options, TextLayout.UNWRAPPED, Align.LEFT)
                        .width());
    }

    float widthOf(Widget widget, float size, CharSequence text) {
        return text.length() == 0
                ? 0
                : (float) Math.ceil(canvas().textWidth(widget.theme.font(), size, text, 0, text.length()));
    }

    /** Draws a widget's text in as many lines as it takes. */
    Drawing.OfText paragraph(Widget widget, int scale, float usualAnchor) {
        float anchor = widget.traits.anchorX >= 0 ? widget.traits.anchorX : usualAnchor;
        Align start = mirrored ? Align.RIGHT : Align.START;
        Align end = mirrored ? Align.LEFT : Align.RIGHT;
        return canvas().text(widget.text, widget.x, widget.y)
                .font(widget.theme.font())
                .size(size(widget) * scale)
                .wrap(Math.max(1, widget.width))
                .align(anchor < 0.25f ? start : anchor > 0.75f ? end : Align.CENTER);
    }

    /**
     * Draws one line in a box, cut short if it is too wide.
     *
     * @param anchor 0 for the side on which rows begin, 0.5 for the middle and 1 for the other side
     */
    Drawing.OfText line(
            Widget widget, float size, CharSequence text, float left, float room, float middleY, float anchor) {
        Font font = widget.theme.font();
        int end = firstLineEnd(text);
        float width = canvas().textWidth(font, size, text, 0, end);
        boolean cut = width > room + 0.5f || end < text.length();
        if (cut) {
            float dots = widthOf(widget, size, ELLIPSIS);
            end = fitting(font, size, text, end, room - dots);
            width = canvas().textWidth(font, size, text, 0, end) + dots;
        }
        float x = left + (room - width) * (mirrored ? 1 - anchor : anchor);
        return canvas().text("", snap(x), top(font, size, middleY))
                .append(text, 0, end)
                .append(cut ? ELLIPSIS : "")
                .font(font)
                .size(size);
    }

    /** Returns the top of a line that is centred on {@code middleY}. */
    float top(Font font, float size, float middleY) {
        return snap(middleY - canvas().lineHeight(font, size) / 2);
    }

    private static float snap(float place) {
        return (float) Math.floor(place + 0.5f);
    }

    private static int firstLineEnd(CharSequence text) {
        int end = 0;
        while (end < text.length() && text.charAt(end) != '\n') end++;
        return end;
    }

    private int fitting(Font font, float size, CharSequence text, int end, float room) {
        int low = 0;
        for (int high = end; low < high; ) {
            int middle = (low + high + 1) / 2;
            if (canvas().textWidth(font, size, text, 0, middle) <= room) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low == text.length()
                ? low
                : canvas().layout(font, size, text, TextLayout.UNWRAPPED, Align.LEFT)
                        .previous(low + 1);
    }
}
