package dev.tickwork.assets.internal.draw;

import dev.tickwork.assets.MapLayer;
import dev.tickwork.assets.TileMap;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.assets.internal.tiled.TiledFiles;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Drawing.BlendMode;
import org.slf4j.LoggerFactory;

/** How a layer is drawn, with the effect of all the groups around it. The tint is 0xRRGGBB. */
public record LayerStyle(
        float offsetX, float offsetY, float parallaxX, float parallaxY, int tint, float opacity, BlendMode blend) {
    public static final LayerStyle PLAIN = new LayerStyle(0, 0, 1, 1, 0xFFFFFF, 1, BlendMode.NORMAL);

    /** Returns the style of a layer inside a group of this style. */
    public LayerStyle inside(Json layer, MapLayer.Kind kind) {
        int own = TiledFiles.color(layer.get("tintcolor"), -1);
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |= Math.round(((tint >> shift) & 0xFF) * ((own >> shift) & 0xFF) / 255f) << shift;
        }
        // Before Tiled 0.15, an image layer's offset was called x and y.
        boolean old = kind == MapLayer.Kind.IMAGE && !layer.has("offsetx") && !layer.has("offsety");
        return new LayerStyle(
                offsetX + TiledFiles.pixels(layer.get(old ? "x" : "offsetx")),
                offsetY + TiledFiles.pixels(layer.get(old ? "y" : "offsety")),
                parallaxX * (float) layer.get("parallaxx").number(1),
                parallaxY * (float) layer.get("parallaxy").number(1),
                mixed,
                opacity * TiledFiles.opacity(layer.get("opacity")) * ((own >>> 24) / 255f),
                blendOf(layer.get("mode")));
    }

    private BlendMode blendOf(Json mode) {
        return switch (TiledFiles.word(mode, "normal")) {
            case "normal" -> blend;
            case "add" -> BlendMode.ADD;
            case "multiply" -> BlendMode.MULTIPLY;
            case "screen" -> BlendMode.SCREEN;
            default -> {
                LoggerFactory.getLogger(TileMap.class)
                        .warn("{}: the blend mode {} is drawn as normal", mode.place(), mode);
                yield blend;
            }
        };
    }

    public Drawing.OfSprite apply(Drawing.OfSprite sprite) {
        sprite.color(tint).alpha(opacity);
        return blend == BlendMode.NORMAL ? sprite : sprite.blend(blend);
    }
}
