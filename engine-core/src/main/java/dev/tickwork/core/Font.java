package dev.tickwork.core;

import java.util.ArrayList;
import java.util.List;

/** A TrueType or OpenType font file, or a {@linkplain #or chain} of them. */
public record Font(String name) implements Asset {
    /** The font that comes with the renderer. */
    public static final Font BUILT_IN = new Font("built-in");

    /** Stands between the names of a chain. Windows allows it in no file's name. */
    private static final char OR = '|';

    public static Font of(String name) {
        return new Font(name);
    }

    /** Returns a font that takes the characters which this one lacks from {@code fallback}. Keep it in a constant. */
    public Font or(Font fallback) {
        return new Font(name + OR + fallback.name);
    }

    /** Returns the single fonts of this one, in the order that they are tried. */
    public List<Font> chain() {
        List<Font> fonts = new ArrayList<>();
        int start = 0;
        for (int end; (end = name.indexOf(OR, start)) >= 0; start = end + 1) {
            fonts.add(new Font(name.substring(start, end)));
        }
        fonts.add(new Font(name.substring(start)));
        return fonts;
    }

    @Override
    public List<Asset> parts() {
        return name.indexOf(OR) < 0 ? List.of() : List.copyOf(chain());
    }
}
