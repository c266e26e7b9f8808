package dev.tickwork.ui.internal.light;

import dev.tickwork.core.Camera;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Image;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Adds the lamps up in an image of the screen, and multiplies the world by it. It uses only the public canvas. */
public final class LightMap {
    public static final int MAX_WITH_SHADOWS = 16;

    private static final int GLOW_SIDE = 256;
    private static final int GLOW_RINGS = 64;

    /** A browser can lose drawn images, so the glow is drawn again after this many frames. */
    private static final int GLOW_FRAMES = 120;

    // A lamp's own image changes size only in steps, so that one whose radius flickers keeps its texture.
    private static final int SIDE_STEP = 64;
    private static final int LARGEST_SIDE = 512;

    private static final Image GLOW = Image.of("tickwork-glow");
    private static final Image SUM = Image.of("tickwork-lights");
    private static final Image[] SHADOWED = new Image[MAX_WITH_SHADOWS];

    static {
        Arrays.setAll(SHADOWED, i -> Image.of("tickwork-light-" + i));
    }

    private final Shadows shadows = new Shadows();
    private int frames;

    public void draw(
            Canvas canvas, IntFunction<Lamp> lamps, int count, Occluders occluders, float wallDepth, int ambient) {
        Camera camera = canvas.camera();
        if (frames++ % GLOW_FRAMES == 0) drawGlow(canvas);
        for (int i = 0, shadowed = 0; i < count && shadowed < MAX_WITH_SHADOWS; i++) {
            Lamp lamp = lamps.apply(i);
            if (!lamp.hasShadows || !lamp.isInView(camera)) continue;
            int side = (int) Math.min(LARGEST_SIDE, Math.ceil(2 * lamp.radius * camera.zoom() / SIDE_STEP) * SIDE_STEP);
            canvas.beginImage(SHADOWED[shadowed++], side, side).screen();
            canvas.sprite(GLOW.whole(), 0, 0).size(side, side);
            shadows.draw(canvas, lamp, occluders, wallDepth, side);
            canvas.endImage();
        }
        canvas.beginImage(SUM, canvas.width(), canvas.height()).clear(ambient);
        for (int i = 0, shadowed = 0; i < count; i++) {
            Lamp lamp = lamps.apply(i);
            if (!lamp.isInView(camera)) continue;
            Image image = lamp.hasShadows && shadowed < MAX_WITH_SHADOWS ? SHADOWED[shadowed++] : GLOW;
            canvas.sprite(image.whole(), lamp.x - lamp.radius, lamp.y - lamp.radius)
                    .size(2 * lamp.radius, 2 * lamp.radius)
                    .color(lamp.color)
                    .alpha(lamp.strength)
                    .blend(Drawing.BlendMode.ADD);
        }
        canvas.endImage();
        canvas.world()
                .sprite(SUM.whole(), camera.left(), camera.top())
                .size(camera.width(), camera.height())
                .depth(Float.MAX_VALUE)
                .blend(Drawing.BlendMode.MULTIPLY);
    }

    private static void drawGlow(Canvas canvas) {
        canvas.beginImage(GLOW, GLOW_SIDE, GLOW_SIDE).screen().clear(Colors.BLACK);
        float middle = GLOW_SIDE / 2f;
        for (int ring = GLOW_RINGS; ring > 0; ring--) {
            float distance = (float) ring / GLOW_RINGS;
            float brightness = (1 - distance * distance) * (1 - distance * distance);
            canvas.circle(middle, middle, middle * distance).color(Colors.mix(Colors.BLACK, Colors.WHITE, brightness));
        }
        canvas.endImage();
    }
}
