package dev.tickwork.assets.internal.tiled;

import dev.tickwork.assets.internal.Json;
import dev.tickwork.assets.internal.References;
import dev.tickwork.core.Image;
import dev.tickwork.core.internal.AssetFiles;
import dev.tickwork.core.internal.Pixels;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** An image that a map uses, and its size in pixels. */
public record Picture(Image image, int width, int height) {
    private static final long PNG = 0x8950_4E47_0D0A_1A0AL;
    private static final int PNG_SIZE_AT = 16;
    private static final int JPEG = 0xFFD8;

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
        ByteBuffer file = ByteBuffer.wrap(AssetFiles.read(name));
        Image image = Image.of(name);
        if (file.limit() >= PNG_SIZE_AT + 8 && file.getLong(0) == PNG) {
            return new Picture(image, file.getInt(PNG_SIZE_AT), file.getInt(PNG_SIZE_AT + 4));
        }
        if (file.limit() >= 2 && file.getChar(0) == JPEG) {
            for (int at = 2; at + 9 <= file.limit(); at += 2 + file.getChar(at + 2)) {
                int marker = file.getChar(at);
                if (marker >= 0xFFC0 && marker <= 0xFFC2) {
                    return new Picture(image, file.getChar(at + 7), file.getChar(at + 5));
                }
            }
        }
        return new Picture(image, 0, 0);
    }
}
