package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;

/** Draws a menu. Lengths are multiples of the layout's unit, so that edges fall on whole pixels. */
final class MenuPainter {
    private static final String ELLIPSIS = "...";
    private static final float SHRINK = 0.9f;
    private static final int MAX_SHRINKS = 8;

    private MenuPainter() {}

    static void paint(Canvas canvas, MenuBox menu, Theme theme) {
        MenuLayout layout = menu.layout;
        int unit = layout.unit;
        float middle = layout.left() + layout.width() / 2f;
        float room = layout.width() - 2f * MenuLayout.PADDING * unit;
        float size = theme.textSize() * unit;
        panel(canvas, layout, theme);
        if (layout.hasTitle) {
            float titleSize = width(canvas, theme, 2 * size, menu.title) <= room ? 2 * size : size;
            text(canvas, theme, titleSize, menu.title, middle, layout.rowsTop() - 14f * unit, 0.5f, room)
                    .color(theme.accent())
                    .shadow(shade(theme));
            canvas.rect(layout.rowsLeft(), layout.rowsTop() - 3f * unit, room, unit)
                    .color(theme.edge());
        }
        MenuItem selected = menu.selected();
        for (int row = 0; row < layout.rows(); row++) {
            MenuItem item = menu.items.get(menu.firstRow + row);
            row(canvas, layout, theme, item, layout.rowsTop() + row * layout.rowHeight(), item == selected);
        }
        if (layout.scrolls()) {
            scrollBar(canvas, layout, theme, menu.firstRow);
        }
        if (layout.hasFooter) {
            float y = layout.top() + layout.height() - 9.5f * unit;
            text(canvas, theme, size, menu.footer, middle, y, 0.5f, room).color(theme.dim());
        }
    }

    private static void panel(Canvas canvas, MenuLayout layout, Theme theme) {
        int unit = layout.unit;
        canvas.rect(layout.left(), layout.top() + 2f * unit, layout.width(), layout.height())
                .rounded(5f * unit)
                .color(Colors.BLACK)
                .alpha(0.35f * theme.opacity());
        canvas.rect(layout.left(), layout.top(), layout.width(), layout.height())
                .rounded(4f * unit)
                .color(theme.panel())
                .alpha(theme.opacity());
        canvas.rect(layout.left(), layout.top(), layout.width(), layout.height())
                .rounded(4f * unit)
                .outline(unit)
                .color(theme.edge())
                .alpha(theme.opacity());
    }

    private static void row(Canvas canvas, MenuLayout layout, Theme theme, MenuItem item, int top, boolean selected) {
        int unit = layout.unit;
        if (selected) {
            canvas.rect(layout.rowsLeft(), top, layout.rowsRight() - layout.rowsLeft(), layout.rowHeight())
                    .rounded(2f * unit)
                    .color(theme.accent());
        }
        // The highlight swaps ink and paper.
        int ink = selected ? theme.panel() : item.isEnabled() ? theme.text() : theme.dim();
        int lit = selected || !item.isEnabled() ? ink : theme.accent();
        int groove = selected ? Colors.mix(theme.accent(), theme.panel(), 0.3f) : theme.edge();
        float size = theme.textSize() * unit;
        float y = top + layout.rowHeight() / 2f;
        float left = layout.rowsLeft() + MenuLayout.INSET * unit;
        float right = layout.valueRight();
        float labelEnd = layout.valueLeft() - 3f * unit;
        if (item instanceof Slider slider) {
            slider(canvas, layout, slider.share(), y, lit, groove);
            canvas.text("", right, y)
                    .append(slider.value())
                    .font(theme.font())
                    .size(size)
                    .anchor(1, 0.5f)
                    .color(ink);
        } else if (item instanceof Toggle toggle) {
            float x = right - 17 * unit;
            canvas.rect(x, y - 4.5f * unit, 17f * unit, 9f * unit)
                    .rounded(4.5f * unit)
                    .color(toggle.isOn() ? lit : groove);
            canvas.circle(x + (toggle.isOn() ? 12.5f : 4.5f) * unit, y, 3f * unit)
                    .color(!toggle.isOn() ? ink : selected ? theme.accent() : theme.panel());
            labelEnd = x - 3 * unit;
        } else if (item instanceof Choice choice) {
            float x = layout.valueLeft();
            arrow(canvas, x, y, 4 * unit).color(lit);
            arrow(canvas, right, y, -4 * unit).color(lit);
            text(canvas, theme, size, choice.option(), (x + right) / 2, y, 0.5f, right - x - 12 * unit)
                    .color(ink);
        } else if (item instanceof Button button && !button.detail().isEmpty()) {
            float labelWidth = Math.min(width(canvas, theme, size, item.label()), (right - left) * 0.6f);
            float room = Math.min(width(canvas, theme, size, button.detail()), right - left - labelWidth - 6 * unit);
            text(canvas, theme, size, button.detail(), right, y, 1, room).color(selected ? ink : theme.dim());
            labelEnd = right - room - 3 * unit;
        } else {
            text(canvas, theme, size, item.label(), (left + right) / 2, y, 0.5f, right - left)
                    .color(ink);
            return;
        }
        // The step finds a row's value under the pointer, so that stays at the right in every language.
        boolean fromRight = canvas.view().texts().language().isRightToLeft();
        text(canvas, theme, size, item.label(), fromRight ? labelEnd : left, y, fromRight ? 1 : 0, labelEnd - left)
                .color(ink);
    }

    private static void slider(Canvas canvas, MenuLayout layout, float share, float y, int lit, int groove) {
        int unit = layout.unit;
        float length = layout.trackRight() - layout.valueLeft();
        float filled = Math.round(length * share);
        canvas.rect(layout.valueLeft(), y - 1.5f * unit, length, 3f * unit)
                .rounded(unit)
                .color(groove);
        canvas.rect(layout.valueLeft(), y - 1.5f * unit, filled, 3f * unit)
                .rounded(unit)
                .color(lit);
        canvas.rect(layout.valueLeft() + filled - 2 * unit, y - 3.5f * unit, 4f * unit, 7f * unit)
                .rounded(unit)
                .color(lit);
    }

    private static Drawing.OfShape arrow(Canvas canvas, float tipX, float y, float length) {
        float half = Math.abs(length) * 0.875f;
        return canvas.triangle(tipX, y, tipX + length, y - half, tipX + length, y + half);
    }

    private static void scrollBar(Canvas canvas, MenuLayout layout, Theme theme, int firstRow) {
        int unit = layout.unit;
        float x = layout.rowsRight() + 3f * unit;
        float length = layout.rows() * (float) layout.rowHeight();
        float thumb = Math.max(6 * unit, Math.round(length * layout.rows() / layout.count));
        float offset = Math.round((length - thumb) * firstRow / (layout.count - layout.rows()));
        canvas.rect(x, layout.rowsTop(), 2f * unit, length).color(theme.edge());
        canvas.rect(x, layout.rowsTop() + offset, 2f * unit, thumb).color(theme.accent());
    }

    /** Draws one line centred on {@code y}, cut short if it is wider than {@code room}. A translation shrinks first. */
    private static Drawing.OfText text(
            Canvas canvas, Theme theme, float fullSize, String key, float x, float y, float align, float room) {
        String text = canvas.view().texts().get(key);
        float size = fullSize;
        for (int i = 0; i < MAX_SHRINKS && !text.equals(key) && width(canvas, theme, size, key) > room; i++) {
            size *= SHRINK;
        }
        boolean fits = width(canvas, theme, size, key) <= room;
        float shortened = room - canvas.textWidth(theme.font(), size, ELLIPSIS, 0, ELLIPSIS.length());
        int end = fits ? text.length() : TextWrap.fitting(canvas, theme.font(), size, text, 0, shortened);
        return canvas.text("", x, y)
                .append(text, 0, end)
                .append(fits ? "" : ELLIPSIS)
                .font(theme.font())
                .size(size)
                .anchor(align, 0.5f);
    }

    private static float width(Canvas canvas, Theme theme, float size, String key) {
        String text = canvas.view().texts().get(key);
        return canvas.textWidth(theme.font(), size, text, 0, text.length());
    }

    private static int shade(Theme theme) {
        return Colors.mix(theme.panel(), Colors.BLACK, 0.6f);
    }
}
