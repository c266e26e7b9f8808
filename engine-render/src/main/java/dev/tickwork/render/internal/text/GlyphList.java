package dev.tickwork.render.internal.text;

import dev.tickwork.render.Typeface;
import java.util.Arrays;

/** The glyphs that a typeface has just shaped, as words that a {@link Memo} can hold. */
final class GlyphList implements Typeface.Glyphs {
    static final int GLYPH = 0;
    /** From the start of the run. */
    static final int CLUSTER = 1;

    static final int ADVANCE = 2;
    static final int X = 3;
    static final int Y = 4;
    static final int WORDS = 5;

    int[] words = new int[512 * WORDS];
    int size;
    private int runStart;

    void begin(int runStart) {
        this.runStart = runStart;
        size = 0;
    }

    @Override
    public void add(int glyph, int cluster, float advance, float x, float y) {
        if (size == words.length) {
            words = Arrays.copyOf(words, 2 * size);
        }
        words[size + GLYPH] = glyph;
        words[size + CLUSTER] = cluster - runStart;
        words[size + ADVANCE] = Float.floatToRawIntBits(advance);
        words[size + X] = Float.floatToRawIntBits(x);
        words[size + Y] = Float.floatToRawIntBits(y);
        size += WORDS;
    }
}
