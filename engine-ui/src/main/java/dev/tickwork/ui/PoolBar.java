package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.memory.Pool;

/** A bar that shows how much of a pool is in use. It is green, then amber past three quarters, and red when full. */
public final class PoolBar {
    private static final int ROOMY = 0x5FD38D;
    private static final int TIGHT = 0xFFC94A;
    private static final int FULL = 0xFF5D5D;

    private PoolBar() {}

    /** Draws the bar with its top-left corner at (x, y), and a fainter part up to the most that was ever in use. */
    public static void draw(Canvas canvas, Pool<?> pool, float x, float y, float width, float height) {
        float capacity = Math.max(1, pool.capacity());
        int color = pool.isFull() ? FULL : pool.size() > capacity * 0.75f ? TIGHT : ROOMY;
        canvas.rect(x, y, width, height).color(Colors.BLACK).alpha(0.55f);
        canvas.rect(x, y, width, height).alpha(0.16f);
        canvas.rect(x, y, width * pool.peak() / capacity, height).color(color).alpha(0.25f);
        canvas.rect(x, y, width * pool.size() / capacity, height).color(color);
    }

    /** Draws a label and "used/capacity" in the built-in font, over a bar. It is 12 pixels tall in all. */
    public static void draw(Canvas canvas, Pool<?> pool, CharSequence label, float x, float y, float width) {
        canvas.text(label, x, y + 4).anchor(0, 0.5f).shadow(Colors.BLACK);
        canvas.text("", x + width, y + 4)
                .append(pool.size())
                .append("/")
                .append(pool.capacity())
                .anchor(1, 0.5f)
                .shadow(Colors.BLACK);
        draw(canvas, pool, x, y + 9, width, 3);
    }
}
