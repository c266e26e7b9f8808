package dev.tickwork.samples.adventure;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Trig;

/** The view of the lighthouse behind the title and the endings. Both ways of drawing it leave the canvas on the screen. */
final class Backdrop {
    private static final int NIGHT = 0x5C64B0;
    private static final int LAMPLIGHT = 0xFFE8B0;
    private static final int BOATS = 3;

    private Backdrop() {}

    static void dark(Canvas canvas, int ambient) {
        drawHarbour(canvas);
        Lighting.begin(canvas, Adventure.HARBOUR, ambient);
        Lighting.end(canvas);
    }

    /** Shows the lamp turning and the fleet sailing in, {@code age} ticks after Wick's return. */
    static void lit(Canvas canvas, int age) {
        MapObject lamp = drawHarbour(canvas);
        Sprite boat = Adventure.HARBOUR.tileOfClass("boat prop").sprite(canvas);
        for (int i = 0; i < BOATS; i++)
            canvas.sprite(boat, boatX(i, age), boatY(i)).centered();
        Lighting.begin(canvas, Adventure.HARBOUR, NIGHT);
        for (int i = 0; i < BOATS; i++) Lighting.glow(canvas, boatX(i, age), boatY(i), 44, LAMPLIGHT);
        Lighting.glow(canvas, lamp.x(), lamp.y() + 20, 110, LAMPLIGHT);
        Lighting.end(canvas);

        float x = canvas.camera().toScreenX(lamp.x());
        float y = canvas.camera().toScreenY(lamp.y());
        float sweep = Trig.sin(age * 0.018f);
        for (int side = -1; side <= 1; side += 2) {
            canvas.sprite(Art.BEAM, x, y)
                    .anchor(0, 0.5f)
                    .scale(1.6f * Math.abs(sweep), 1)
                    .rotation((side + 1) * Trig.PI / 2)
                    .color(LAMPLIGHT)
                    .alpha(0.6f)
                    .blend(Drawing.BlendMode.ADD);
        }
        Lighting.glow(canvas, x, y, 30 - 14 * Math.abs(sweep), LAMPLIGHT);
        canvas.sprite(Art.WICK.animation("idle").at(age), x, y - 2).centered();
    }

    private static MapObject drawHarbour(Canvas canvas) {
        MapObject lamp = Adventure.HARBOUR.object("beacon");
        canvas.camera().centerOn(lamp.x() + 100, lamp.y() + 58);
        AreaView.drawMap(Adventure.HARBOUR, canvas);
        return lamp;
    }

    private static float boatX(int boat, int age) {
        return Maths.lerp(
                890 + 60 * boat, 712 + 52 * boat, Ease.QUAD_OUT.apply(Math.min(1, age / (420f + 120 * boat))));
    }

    private static float boatY(int boat) {
        return 342 + 12 * (boat % 2);
    }
}
