package dev.tickwork.samples.horde;

import dev.tickwork.core.Canvas;
import dev.tickwork.math.Trig;

/** The hill behind the first and last screens, with eyes that blink in the dark below it. */
final class Backdrop {
    static final float HILL_TOP = 200;

    private Backdrop() {}

    static void night(Canvas canvas, int tint) {
        canvas.screen().sprite(Art.DUSK, 0, 0).color(tint);
        for (int i = 0; i < 70; i++) {
            if ((canvas.tick() + i * 53L) % 240 < 12) continue;
            float x = 190 + i * 137 % 286 + 2 * Trig.sin(canvas.tick() * 0.02f + i);
            float y = 208 + i * i * 7 % 44;
            int color = i % 3 == 0 ? Art.GOLD : Art.RED;
            canvas.rect(x, y, 1, 1).color(color);
            canvas.rect(x + 3, y, 1, 1).color(color);
        }
    }

    static void dawn(Canvas canvas) {
        canvas.screen().sprite(Art.DAWN, 0, 0);
    }
}
