package dev.tickwork.assets.internal;

import dev.tickwork.assets.internal.aseprite.AsepriteDecoder;
import dev.tickwork.assets.internal.tiled.ColorKey;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;

/** Teaches the renderer Aseprite files, and Tiled's images with a colour that stands for transparency. */
public final class AssetsExtension implements Extension {
    /** Called by the service loader. */
    public AssetsExtension() {}

    /** Before the display, which asks for the decoders. */
    @Override
    public int order() {
        return -15;
    }

    @Override
    public void open(Wiring wiring) {
        wiring.add(new AsepriteDecoder());
        wiring.add(new ColorKey());
    }
}
