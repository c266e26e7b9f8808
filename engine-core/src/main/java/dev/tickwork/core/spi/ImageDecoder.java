package dev.tickwork.core.spi;

import java.util.List;
import java.util.function.Function;

/** Teaches the renderer a further kind of image name. */
public interface ImageDecoder {
    boolean accepts(String name);

    /** Decodes an accepted name. {@code plain} decodes a PNG or JPEG asset, for a kind that builds on one. */
    Pixels decode(String name, Function<String, Pixels> plain);

    /** Returns the assets whose files the picture comes from, so that it reloads when one of them changes. */
    List<String> sources(String name);
}
