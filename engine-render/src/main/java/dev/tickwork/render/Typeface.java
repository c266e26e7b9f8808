package dev.tickwork.render;

import dev.tickwork.core.Font;
import dev.tickwork.render.internal.text.DotFont;

/**
 * One font, as a back end supplies it. The renderer chooses fonts and directions, breaks lines, remembers the answers and
 * packs the pictures. A glyph is any number from 0 to 0x1FFFFF. Lengths are in ems unless they say otherwise, and y grows
 * downward.
 */
public interface Typeface extends AutoCloseable {
    /** The glyph of a character that the font lacks. If it shows nothing, the built-in font's is used. */
    int MISSING = 0;

    /** Stands for more of the glyph before it, where a back end draws whole words and not single glyphs. */
    int CONTINUED = -1;

    /** Receives shaped glyphs. */
    @FunctionalInterface
    interface Glyphs {
        /**
         * Adds the next glyph.
         *
         * @param cluster the index of the first character that the glyph belongs to
         * @param x how far the glyph's origin lies to the right of the left end of its advance
         * @param y how far that lies below the baseline
         */
        void add(int glyph, int cluster, float advance, float x, float y);
    }

    /** Returns {@link Font#BUILT_IN}, which the renderer draws in plain Java on every back end. */
    static Typeface builtIn() {
        return DotFont.INSTANCE;
    }

    float lineHeight();

    /** Returns the distance from the top of a line down to its baseline. */
    float baseline();

    /** Returns whether it can draw the one grapheme from {@code start} up to {@code end}. */
    boolean has(char[] text, int start, int end);

    /** Gives the glyphs of characters that all run one way, in the order that they are read. Clusters never go back. */
    void shape(char[] text, int start, int end, boolean rightToLeft, Glyphs glyphs);

    /**
     * Finds the whole pixels that a glyph touches when an em is {@code em} pixels.
     *
     * @param shift how far it is moved to the right, as a fraction of a pixel
     * @param box receives the left, top, right and bottom, from the origin. It is empty for a glyph that shows nothing.
     */
    void measure(int glyph, float em, float shift, int[] box);

    /** Writes how much of each pixel of the {@linkplain #measure measured} box a glyph covers, from 0 to 255, in rows. */
    void rasterize(int glyph, float em, float shift, int[] box, byte[] coverage);

    /** Returns whether it has remembered so much that it should be closed and opened again before the next frame. */
    default boolean isFull() {
        return false;
    }

    @Override
    default void close() {}
}
