package dev.tickwork.render;

import dev.tickwork.core.Font;
import dev.tickwork.render.internal.assets.Bundled;
import dev.tickwork.render.internal.files.TrueTypeFont;

/**
 * A font's glyphs, as a back end supplies them. The renderer lays them out, remembers the answers and packs the pictures.
 * A glyph is any number from 0 to 0x1FFFFF, so a code point will do. Lengths are in ems unless they say otherwise.
 */
public interface Typeface extends AutoCloseable {
    /** The glyph of a character that the font lacks. */
    int MISSING = 0;

    /** Stands for no glyph at all. */
    int NONE = -1;

    /** Returns {@link Font#BUILT_IN}, drawn in plain Java. */
    static Typeface builtIn() {
        return trueType(Font.BUILT_IN.name(), builtInFile());
    }

    /** Returns a TrueType file's font, drawn in plain Java. Damage is reported under {@code name} when it is met. */
    static Typeface trueType(String name, byte[] file) {
        return new TrueTypeFont(name, file);
    }

    /** Returns {@link Font#BUILT_IN} as a TrueType file, for a back end that has a rasteriser of its own. */
    static byte[] builtInFile() {
        return Bundled.read("built-in.ttf");
    }

    float lineHeight();

    /** Returns the distance from the top of a line down to its baseline. */
    float baseline();

    /** Returns a character's glyph, or {@link #MISSING}. */
    int glyphOf(int codePoint);

    /** Returns the distance from the start of a glyph to the start of the next, with kerning unless that is {@link #NONE}. */
    float advance(int glyph, int next);

    /**
     * Finds the whole pixels that a glyph touches when an em is {@code em} pixels.
     *
     * @param box receives the left, top, right and bottom, from the pen on the baseline and with y downwards. It is empty
     *     for a glyph that shows nothing.
     */
    void measure(int glyph, float em, int[] box);

    /**
     * Writes how much of each pixel the glyph covers, from 0 to 255, in rows from the top-left corner of its box. The
     * width and height are those of the box, or less for a glyph too large to keep whole.
     */
    void rasterize(int glyph, float em, int width, int height, byte[] coverage);

    @Override
    default void close() {}
}
