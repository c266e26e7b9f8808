package dev.tickwork.render.internal.text;

import dev.tickwork.render.Typeface;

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
}
