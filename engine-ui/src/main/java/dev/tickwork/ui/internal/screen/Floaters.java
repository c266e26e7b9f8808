package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.TextLayout;
import dev.tickwork.ui.Theme;

/** Draws what floats over every panel: tooltips, and items that are being moved. */
final class Floaters {
    private static final float TOOLTIP_SECONDS = 0.5f;

    /** In units. */
    private static final int TOOLTIP_WIDTH = 130;

    private final Screens screens;
    private final Lettering letters;
    private final Painter painter;

    Floaters(Screens screens, Lettering letters, Painter painter) {
        this.screens = screens;
        this.letters = letters;
        this.painter = painter;
    }

    void paint(Canvas canvas) {
        PointerInput pointer = screens.pointer;
        Widget held = pointer.held;
        if (held != null && pointer.isDraggingItem()) {
            painter.item(canvas, held, screens.pointerX(), screens.pointerY(), 1);
            return;
        }
        Widget hovered = pointer.hovered;
        for (int i = 0; i < screens.showing.size(); i++) {
            Panel panel = screens.showing.get(i);
            Widget focus = panel.focus;
            if (!panel.active || focus == null) continue;
            Widget carried = screens.carried(panel.player);
            if (carried != null) {
                painter.item(canvas, carried, focus.x + focus.width * 0.75f, focus.y + focus.height * 0.2f, 1);
            } else if (pointer.isResting()
                    || (panel.player != Panel.ANYONE && (hovered == null || hovered.panel() != panel))) {
                if (!screens.devices.pointerIsFinger()) tooltip(canvas, focus);
            }
        }
        if (hovered != null && screens.isReachable(hovered)) tooltip(canvas, hovered);
    }

    private void tooltip(Canvas canvas, Widget widget) {
        if (widget.attendedFrame != screens.tree.frame - 1) widget.attendedAt = screens.seconds;
        widget.attendedFrame = screens.tree.frame;
        CharSequence text = widget.traits.tooltip;
        if (text.length() == 0 || screens.seconds - widget.attendedAt < TOOLTIP_SECONDS) return;
        int unit = screens.unit;
        Theme theme = widget.theme;
        float size = letters.size(widget);
        float limit = Math.min(TOOLTIP_WIDTH * unit, canvas.width() - 12 * unit);
        TextLayout layout = canvas.layout(theme.font(), size, text, limit, TextLayout.Align.START);
        float textWidth = (float) Math.ceil(layout.width());
        float width = textWidth + 8f * unit;
        float height = (float) Math.ceil(layout.height()) + 4f * unit;
        float x = Math.round(
                Math.max(unit, Math.min(canvas.width() - width - unit, widget.x + (widget.width - width) / 2)));
        float below = widget.y + widget.height + 2f * unit;
        // A finger hides what is below it.
        boolean above = below + height > canvas.height() || screens.devices.pointerIsFinger();
        float y = above ? Math.max(0, widget.y - 2f * unit - height) : below;
        Skin.box(canvas, widget.panel(), Theme.Part.TOOLTIP, unit, x, y, width, height);
        canvas.text(text, x + 4f * unit, y + 2f * unit)
                .font(theme.font())
                .size(size)
                .wrap(textWidth)
                .color(theme.text());
    }
}
