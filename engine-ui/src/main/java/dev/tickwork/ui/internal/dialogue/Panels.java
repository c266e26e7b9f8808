package dev.tickwork.ui.internal.dialogue;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.ui.Theme;

/**
 * Frames and arrows, built of whole pixels so that they sit well beside pixel art. The box is laid out in the pixels of
 * a small screen, which {@link #unit} magnifies on a large one.
 */
public final class Panels {
    private static final int ARROW_LENGTH = 3;

    private Panels() {}

    public static int unit(Canvas canvas) {
        return Theme.unit(canvas.width(), canvas.height());
    }

    public static Drawing.OfShape rect(Canvas canvas, float x, float y, float width, float height) {
        int unit = unit(canvas);
        return canvas.rect(x * unit, y * unit, width * unit, height * unit);
    }

    public static void draw(Canvas canvas, Theme theme, float x, float y, float width, float height, float opacity) {
        rect(canvas, x, y, width, height).color(theme.panel()).alpha(opacity);
        frame(canvas, x - 1, y - 1, width + 2, height + 2, theme.panel());
        frame(canvas, x, y, width, height, theme.dim());
    }

    private static void frame(Canvas canvas, float x, float y, float width, float height, int color) {
        rect(canvas, x + 1, y, width - 2, 1).color(color);
        rect(canvas, x + 1, y + height - 1, width - 2, 1).color(color);
        rect(canvas, x, y + 1, 1, height - 2).color(color);
        rect(canvas, x + width - 1, y + 1, 1, height - 2).color(color);
    }

    /** Draws an arrow whose top is at y, on a patch that interrupts a frame behind it. */
    public static void verticalArrow(Canvas canvas, Theme theme, float centreX, float y, boolean down) {
        rect(canvas, centreX - ARROW_LENGTH - 1, y, 2 * ARROW_LENGTH + 3, ARROW_LENGTH)
                .color(theme.panel());
        for (int row = 0; row < ARROW_LENGTH; row++) {
            int half = down ? ARROW_LENGTH - 1 - row : row;
            rect(canvas, centreX - half, y + row, 2 * half + 1, 1).color(theme.accent());
        }
    }

    public static void sideArrow(Canvas canvas, Theme theme, float x, float centreY, boolean right) {
        for (int column = 0; column < ARROW_LENGTH; column++) {
            int half = ARROW_LENGTH - 1 - column;
            rect(canvas, right ? x + column : x - 1 - column, centreY - half, 1, 2 * half + 1)
                    .color(theme.accent());
        }
    }
}
