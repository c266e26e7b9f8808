package dev.tickwork.render.internal.assets;

import dev.tickwork.core.spi.HeapLimit;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.render.Decoders;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decodes an image with the {@link ImageDecoder} that accepts its name, or else as a plain file. */
public final class ImageFiles {
    private final Decoders plain;
    private final Supplier<List<ImageDecoder>> decoders;

    public ImageFiles(Decoders plain, Supplier<List<ImageDecoder>> decoders) {
        this.plain = plain;
        this.decoders = decoders;
    }

    Pixels decode(String name) {
        ImageDecoder decoder = decoderOf(name);
        return HeapLimit.read(name, () -> decoder == null ? plain.image(name) : decoder.decode(name, plain::image));
    }

    List<String> sources(String name) {
        ImageDecoder decoder = decoderOf(name);
        return decoder == null ? List.of(name) : decoder.sources(name);
    }

    private @Nullable ImageDecoder decoderOf(String name) {
        for (ImageDecoder decoder : decoders.get()) {
            if (decoder.accepts(name)) {
                return decoder;
            }
        }
        return null;
    }
}
