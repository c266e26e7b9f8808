package dev.tickwork.ui.internal.dialogue;

import dev.tickwork.core.Canvas;
import dev.tickwork.ui.dialogue.DialogueStyle;

/** Frames and arrows, built of whole pixels so that they sit well beside pixel art. */
public final class Panels {
    private static final int ARROW_LENGTH = 3;

    private Panels() {}

    public static void draw(Canvas canvas, DialogueStyle style, float x, float y, float width, float height) {
        cornerless(canvas, x - 1, y - 1, width + 2, height + 2, style.background());
        cornerless(canvas, x, y, width, height, style.border());
        cornerless(canvas, x + 1, y + 1, width - 2, height - 2, style.background());
    }

    private static void cornerless(Canvas canvas, float x, float y, float width, float height, int color) {
        canvas.rect(x + 1, y, width - 2, height).color(color);
        canvas.rect(x, y + 1, width, height - 2).color(color);
    }

    /** Draws an arrow whose top is at y, on a patch that interrupts a frame behind it. */
    public static void verticalArrow(Canvas canvas, DialogueStyle style, float centreX, float y, boolean down) {
        canvas.rect(centreX - ARROW_LENGTH - 1, y, 2 * ARROW_LENGTH + 3, ARROW_LENGTH + 1).color(style.background());
        for (int row = 0; row < ARROW_LENGTH; row++) {
            int half = down ? ARROW_LENGTH - 1 - row : row;
            canvas.rect(centreX - half, y + row, 2 * half + 1, 1).color(style.accent());
        }
    }

    public static void rightArrow(Canvas canvas, DialogueStyle style, float x, float centreY) {
        for (int column = 0; column < ARROW_LENGTH; column++) {
            int half = ARROW_LENGTH - 1 - column;
            canvas.rect(x + column, centreY - half, 1, 2 * half + 1).color(style.accent());
        }
    }
}
