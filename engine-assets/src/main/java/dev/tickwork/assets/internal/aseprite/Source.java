package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.HeapLimit;
import dev.tickwork.core.spi.Pixels;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A sprite file or a sheet, parsed but with its pixels not yet decoded. */
interface Source {
    static Source read(String name) {
        return HeapLimit.read(
                name,
                () -> isSheet(name)
                        ? Sheet.read(name)
                        : SpriteReader.read(name, Assets.current().read(name)));
    }

    static boolean isSheet(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".json");
    }

    Outline outline();

    List<String> warnings();

    /** Returns what decodes a frame to rows of 0xAABBGGRR pixels. {@code plain} decodes a PNG. */
    IntFunction<int[]> painter(Function<String, Pixels> plain);
}
