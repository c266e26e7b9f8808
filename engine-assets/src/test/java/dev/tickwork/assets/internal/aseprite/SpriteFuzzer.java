package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.core.TickworkException;

/** The fuzz target, for Jazzer and for {@link BadSpriteTest}: any bytes give a sprite or a refusal. */
public final class SpriteFuzzer {
    /** Larger canvases are parsed but not drawn, which would only slow the search. */
    private static final int LARGEST_DRAWN = 1 << 16;

    private SpriteFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        accepts(bytes);
    }

    static boolean accepts(byte[] bytes) {
        try {
            SpriteFile file = SpriteReader.read("fuzz.aseprite", bytes);
            Grid.of("fuzz.aseprite", file.outline().frames());
            for (Tag tag : file.outline().tags()) {
                for (int frame : tag.sequence()) {
                    if (frame < 0 || frame >= file.header().frames()) throw new AssertionError(tag + " plays " + frame);
                }
            }
            Compositor compositor = new Compositor(file);
            for (int frame = 0; frame < file.header().frames() && file.header().area() <= LARGEST_DRAWN; frame++) {
                compositor.flatten(frame);
            }
            return true;
        } catch (TickworkException e) {
            if (!String.valueOf(e.getMessage()).startsWith("fuzz.aseprite: ")) throw e;
            return false;
        }
    }
}
