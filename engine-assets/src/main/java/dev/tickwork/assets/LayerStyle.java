package dev.tickwork.assets;

import dev.tickwork.assets.internal.Json;
import dev.tickwork.assets.internal.tiled.TiledFiles;

/** How a layer is drawn, with the effect of all the groups around it. The tint is 0xRRGGBB. */
record LayerStyle(float offsetX, float offsetY, float parallaxX, float parallaxY, int tint, float opacity) {
    static final LayerStyle PLAIN = new LayerStyle(0, 0, 1, 1, 0xFFFFFF, 1);

    /** Returns the style of a layer inside a group of this style. */
    LayerStyle inside(Json layer, MapLayer.Kind kind) {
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
                opacity * TiledFiles.opacity(layer.get("opacity")) * ((own >>> 24) / 255f));
    }
}
