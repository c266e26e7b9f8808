package dev.tickwork.replay.internal.controls;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.View;

/** Draws the signs that the run is rewinding or recording a clip. */
public final class Indicators {
    public static final int RED = 0xFF5252;
    public static final int GOLD = 0xFFD24A;

    // The engine's own text has the default size on a screen this tall, and whole multiples of it on larger ones.
    private static final float BASE_HEIGHT = 240;

    private final float unit;

    public Indicators(View view) {
        unit = unit(view);
    }

    /** Returns the height of a line of text, in game pixels. */
    public static float unit(View view) {
        return Drawing.OfText.DEFAULT_SIZE * Math.max(1, Math.round(view.height() / BASE_HEIGHT));
    }

    /** Draws a triangle one unit high that points right, or left if {@code width} is negative. */
    public static Drawing.OfShape arrow(Canvas canvas, float baseX, float middleY, float width, float unit) {
        return canvas.triangle(baseX, middleY - unit / 2, baseX + width, middleY, baseX, middleY + unit / 2);
    }

    public void drawRewind(Canvas canvas, float secondsLeft) {
        float x = canvas.width() / 2f;
        float y = canvas.height() * 0.25f;
        canvas.rect(0, 0, canvas.width(), canvas.height()).color(0x3060C0).alpha(0.18f);
        canvas.rect(x, y, unit * 8, unit * 2)
                .centered()
                .rounded(unit / 2)
                .color(Colors.BLACK)
                .alpha(0.75f);
        arrow(canvas, x - unit * 2.5f, y, -unit * 0.75f, unit).color(GOLD);
        arrow(canvas, x - unit * 1.75f, y, -unit * 0.75f, unit).color(GOLD);
        canvas.text("", x + unit * 3.25f, y)
                .append(secondsLeft, 1)
                .append(" ")
                .append(canvas.view().texts().get("tickwork.replay.seconds"))
                .size(unit)
                .anchor(1, 0.5f);
    }

    public void drawClipLight(Canvas canvas) {
        canvas.circle(canvas.width() - unit, unit, unit / 2 + 1).color(Colors.BLACK);
        canvas.circle(canvas.width() - unit, unit, unit / 2).color(RED);
    }
}
