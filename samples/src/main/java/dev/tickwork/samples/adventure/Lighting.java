package dev.tickwork.samples.adventure;

import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.Tile;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Trig;
import java.util.List;

/** Shades the world: lights are painted on an image of the ambient colour, which then multiplies the screen. */
final class Lighting {
    private static final Image SHADE = Image.of("adventure-shade");
    private static final Sprite WHOLE_SHADE = SHADE.whole();

    /** The share of the light that also hangs in the air. */
    private static final float HAZE = 0.09f;

    private Lighting() {}

    /** Starts with the map's own lights, which are the tile objects whose tiles have a {@code light} radius. */
    static void begin(Canvas canvas, TileMap map, int ambient) {
        canvas.beginImage(SHADE, Adventure.WIDTH, Adventure.HEIGHT).clear(ambient);
        canvas.world();
        List<MapObject> objects = map.objects();
        for (int i = 0; i < objects.size(); i++) {
            MapObject object = objects.get(i);
            Tile tile = object.tile();
            if (tile == null || !tile.properties().has("light")) continue;
            float radius = tile.properties().getFloat("light", 0) * (1 + 0.04f * Trig.sin(canvas.tick() * 0.05f + i));
            glow(
                    canvas,
                    object.centerX(),
                    object.bottom() - 14,
                    radius,
                    tile.properties().getColor("lightColor", Art.GOLD));
        }
    }

    static void glow(Canvas canvas, float x, float y, float radius, int color) {
        canvas.sprite(Art.GLOW, x, y).size(2 * radius, 2 * radius).centered().color(color);
    }

    /** Leaves the canvas on the screen. */
    static void end(Canvas canvas) {
        canvas.endImage();
        canvas.screen()
                .sprite(WHOLE_SHADE, 0, 0)
                .blend(Drawing.BlendMode.MULTIPLY)
                .layer(-1);
        canvas.sprite(WHOLE_SHADE, 0, 0)
                .blend(Drawing.BlendMode.ADD)
                .alpha(HAZE)
                .layer(-1);
    }
}
