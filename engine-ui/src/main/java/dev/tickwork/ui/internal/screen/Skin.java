package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Sprite;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.Theme.Part;

/** Draws the boxes that widgets are made of, from a theme's art or else from its colours. */
final class Skin {
    private static final float DISABLED_ALPHA = 0.45f;

    private Skin() {}

    static void box(Canvas canvas, Widget widget, Part part, int unit, float x, float y, float width, float height) {
        Theme theme = widget.theme;
        float alpha = part == Part.PANEL ? theme.opacity() : widget.enabled || widget.open ? 1 : DISABLED_ALPHA;
        if (art(canvas, theme, part, unit, x, y, width, height, alpha)) return;
        switch (part) {
            case PANEL -> {
                canvas.rect(x, y + 2f * unit, width, height)
                        .rounded(5f * unit)
                        .color(Colors.BLACK)
                        .alpha(0.35f * alpha);
                canvas.rect(x, y, width, height)
                        .rounded(4f * unit)
                        .color(theme.panel())
                        .alpha(alpha);
                canvas.rect(x, y, width, height)
                        .rounded(4f * unit)
                        .outline(unit)
                        .color(theme.edge())
                        .alpha(alpha);
            }
            case WELL, TOOLTIP -> {
                canvas.rect(x, y, width, height)
                        .rounded(2f * unit)
                        .color(shade(theme))
                        .alpha(alpha);
                canvas.rect(x, y, width, height)
                        .rounded(2f * unit)
                        .outline(unit)
                        .color(part == Part.WELL ? theme.edge() : theme.dim())
                        .alpha(alpha);
            }
            case FOCUS -> canvas.rect(x, y, width, height).rounded(2f * unit).color(theme.accent());
            default ->
                canvas.rect(x, y, width, height)
                        .rounded(2f * unit)
                        .color(Colors.mix(theme.panel(), theme.text(), 0.1f))
                        .alpha(alpha);
        }
    }

    static void box(Canvas canvas, Widget widget, Part part, int unit) {
        box(canvas, widget, part, unit, widget.x, widget.y, widget.width, widget.height);
    }

    /** Draws a track or a knob, which has a colour of its own where the theme has no art for it. */
    static void piece(
            Canvas canvas, Theme theme, Part part, int unit, float x, float y, float width, float height, int color) {
        if (width > 0 && !art(canvas, theme, part, unit, x, y, width, height, 1)) {
            canvas.rect(x, y, width, height)
                    .rounded(Math.min(width, height) / 2)
                    .color(color);
        }
    }

    /** Marks a box whose contents must stay as they look. */
    static void ring(Canvas canvas, Theme theme, int unit, float x, float y, float width, float height) {
        canvas.rect(x, y, width, height).rounded(2f * unit).outline(unit).color(theme.accent());
    }

    static int shade(Theme theme) {
        return Colors.mix(theme.panel(), Colors.BLACK, isLight(theme) ? 0.12f : 0.45f);
    }

    private static boolean isLight(Theme theme) {
        return (theme.panel() >> 8 & 0xFF) > (theme.text() >> 8 & 0xFF);
    }

    private static boolean art(
            Canvas canvas, Theme theme, Part part, int unit, float x, float y, float width, float height, float alpha) {
        Sprite sprite = theme.art(part);
        if (sprite == null) return false;
        canvas.sprite(sprite, x, y)
                .anchor(0, 0)
                .size(width / unit, height / unit)
                .nineSlice(theme.border(part))
                .scale(unit)
                .alpha(alpha);
        return true;
    }
}
