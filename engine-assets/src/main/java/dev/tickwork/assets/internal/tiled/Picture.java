package dev.tickwork.assets.internal.tiled;

import dev.tickwork.assets.internal.References;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.core.Image;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.ImageHeader;
import dev.tickwork.core.spi.Pixels;
import java.util.HashMap;
import java.util.Map;

/** An image that a map uses, and its size in pixels. */
public record Picture(Image image, int width, int height) {
    /** Finds one map's pictures. Like Tiled it trusts a file's header over the map, which may predate an edit. */
    public static final class Finder {
        private final Map<String, Picture> measured = new HashMap<>();

        /** Returns the picture that a tileset, tile or image layer names. */
        public Picture find(Json owner, String what) {
            Json source = owner.get("image");
            String name = References.find(source.place(), what, source.text());
            Picture header = measured.computeIfAbsent(name, Picture::measure);
            int width =
                    header.width != 0 ? header.width : owner.get("imagewidth").integer(0, Pixels.MAX_SIDE, 0);
            int height =
                    header.width != 0 ? header.height : owner.get("imageheight").integer(0, Pixels.MAX_SIDE, 0);
            if (width < 0 || height < 0 || width > Pixels.MAX_SIDE || height > Pixels.MAX_SIDE) {
                throw source.error(name + " is larger than the limit of " + Pixels.MAX_SIDE + " pixels a side");
            }
            if (width == 0 || height == 0) throw source.error(what + " " + name + " is not a PNG or JPEG image");
            Json key = owner.get("transparentcolor");
            boolean keyed = !key.text("").isBlank();
            return new Picture(keyed ? ColorKey.image(name, TiledFiles.color(key, 0)) : header.image, width, height);
        }
    }

    private static Picture measure(String name) {
        ImageHeader header = ImageHeader.of(Assets.current().read(name));
        return new Picture(Image.of(name), header.width(), header.height());
    }
}
