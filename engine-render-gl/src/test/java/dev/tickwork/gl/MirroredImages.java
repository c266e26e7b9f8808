package dev.tickwork.gl;

import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Pixels;
import java.util.List;
import java.util.function.Function;

/** A kind of image for the tests: "a.png#mirrored" is a.png with its pixels in reverse order. */
public final class MirroredImages implements ImageDecoder {
    static final String SUFFIX = "#mirrored";

    @Override
    public boolean accepts(String name) {
        return name.endsWith(SUFFIX);
    }

    @Override
    public Pixels decode(String name, Function<String, Pixels> plain) {
        Pixels source = plain.apply(sources(name).get(0));
        Pixels mirrored = new Pixels(source.width(), source.height());
        for (int at = 0; at < source.rgba().length; at += 4) {
            System.arraycopy(source.rgba(), at, mirrored.rgba(), source.rgba().length - 4 - at, 4);
        }
        return mirrored;
    }

    @Override
    public List<String> sources(String name) {
        return List.of(name.replace(SUFFIX, ""));
    }
}
