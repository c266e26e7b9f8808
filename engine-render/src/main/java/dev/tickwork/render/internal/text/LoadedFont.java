package dev.tickwork.render.internal.text;

import dev.tickwork.render.Typeface;
import java.util.Arrays;

/** An open typeface. Lengths are in ems. */
public final class LoadedFont {
    /** Never the same for two fonts of a window, so that what is remembered of a freed font cannot be mistaken. */
    final int serial;

    final Typeface typeface;
    final boolean hasPlaceholder;
    public final boolean isBuiltIn;
    public final float lineHeight;

    /** From the top of a line down to its baseline. */
    public final float baseline;

    /** For each {@code char}: 1 if the font has it, -1 if not, and 0 until that is asked. */
    private byte[] coverage = new byte[0x500];

    LoadedFont(int serial, Typeface typeface) {
        this.serial = serial;
        this.typeface = typeface;
        isBuiltIn = typeface instanceof DotFont;
        lineHeight = typeface.lineHeight();
        baseline = typeface.baseline();
        int[] box = new int[4];
        typeface.measure(Typeface.MISSING, GlyphCache.MAX_EM, 0, box);
        hasPlaceholder = box[2] > box[0] && box[3] > box[1];
    }

    /** Returns whether it has a grapheme of one {@code char}. */
    boolean has(char[] text, int index) {
        char c = text[index];
        if (c >= coverage.length) {
            coverage = Arrays.copyOf(coverage, Character.MAX_VALUE + 1);
        }
        if (coverage[c] == 0) {
            coverage[c] = (byte) (typeface.has(text, index, index + 1) ? 1 : -1);
        }
        return coverage[c] > 0;
    }
}
