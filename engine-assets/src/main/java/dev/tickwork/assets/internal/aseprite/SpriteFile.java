package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.core.spi.Pixels;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A parsed {@code .aseprite} file. Its cels and tilesets point into the file's bytes, still compressed. */
record SpriteFile(
        Header header,
        List<Layer> layers,
        Map<Integer, Tileset> tilesets,
        List<Map<Integer, Cel>> celsByFrameAndLayer,
        List<int[]> paletteByFrame,
        Outline outline,
        List<String> warnings)
        implements Source {
    @Override
    public IntFunction<int[]> painter(Function<String, Pixels> plain) {
        return new Compositor(this)::flatten;
    }
}
