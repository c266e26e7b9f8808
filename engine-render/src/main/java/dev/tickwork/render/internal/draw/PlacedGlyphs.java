package dev.tickwork.render.internal.draw;

import dev.tickwork.render.internal.text.LoadedFont;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The glyphs and icons of a frame's texts, each placed in ems from its text's top-left corner. */
final class PlacedGlyphs {
    /** A glyph's number, or an icon's texture. */
    static final int PICTURE = 0;
    /** The colour of a glyph, or where an icon lies in its texture. */
    static final int RGB_OR_TEXEL = 1;
    /** Whether a glyph is placed more finely than by whole pixels, or an icon's size in texels. */
    static final int FINE_OR_TEXELS = 2;

    static final int WORDS = 3;

    static final int X = 0;
    static final int BASELINE = 1;
    /** Where its line starts, which is put on a whole pixel. */
    static final int ORIGIN = 2;
    // Between which it shows, when it is a word that has several colours or lines.
    static final int FROM = 3;
    static final int TO = 4;
    static final int LENGTHS = 5;

    int size;

    /** Null for an icon. */
    @Nullable
    LoadedFont[] fonts = new LoadedFont[DrawList.USUAL_DRAWINGS];

    int[] words = new int[fonts.length * WORDS];
    float[] lengths = new float[fonts.length * LENGTHS];

    void add(@Nullable LoadedFont font, int picture, int rgbOrTexel, int fineOrTexels) {
        if (size == fonts.length) {
            fonts = Arrays.copyOf(fonts, 2 * size);
            words = Arrays.copyOf(words, fonts.length * WORDS);
            lengths = Arrays.copyOf(lengths, fonts.length * LENGTHS);
        }
        fonts[size] = font;
        words[size * WORDS + PICTURE] = picture;
        words[size * WORDS + RGB_OR_TEXEL] = rgbOrTexel;
        words[size++ * WORDS + FINE_OR_TEXELS] = fineOrTexels;
    }

    /** Sets one of the last glyph's lengths. */
    void set(int which, float length) {
        lengths[(size - 1) * LENGTHS + which] = length;
    }

    int word(int glyph, int which) {
        return words[glyph * WORDS + which];
    }

    float length(int glyph, int which) {
        return lengths[glyph * LENGTHS + which];
    }
}
