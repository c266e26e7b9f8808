package dev.tickwork.render.internal.text;

import dev.tickwork.render.Typeface;
import dev.tickwork.render.internal.assets.Bundled;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The built-in font, whose glyphs are square dots, eight to the em. {@code font/build.py} describes its file. */
public final class DotFont implements Typeface {
    public static final DotFont INSTANCE = new DotFont(ByteBuffer.wrap(Bundled.read("built-in.dots")));

    private static final float EM = 8;
    private static final int CHARACTERS = 0x27C0;

    /** Neighbours are each other's mirror images, which right-to-left text uses. */
    private static final String MIRRORED = "()[]{}<>\u00AB\u00BB\u2039\u203A\u2264\u2265";

    /** Each of the rows, from the top, has a bit for each dot, with the leftmost lowest. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Shape(int advance, int left, int top, int width, char[] rows) {
        int bottom() {
            return top + rows.length;
        }
    }

    private final char[] glyphOf = new char[CHARACTERS];
    private final Shape[] shapes;

    /** In dots, for each character that always stands for its own glyph, and otherwise 0. */
    private final byte[] simpleAdvances = new byte[CHARACTERS];

    /** Sorted pairs of a letter and a mark, and the character that each makes. */
    private final int[] pairs;

    private final char[] composed;

    private DotFont(ByteBuffer file) {
        shapes = new Shape[file.getChar()];
        for (int glyph = 0; glyph < shapes.length; glyph++) {
            char character = file.getChar();
            glyphOf[character] = (char) glyph;
            Shape shape = new Shape(file.get(), file.get(), file.get(), file.get(), new char[file.get()]);
            for (int row = 0; row < shape.rows.length; row++) {
                shape.rows[row] = file.getChar();
            }
            shapes[glyph] = shape;
            if (Analyser.isPlain(character) && !Characters.isInvisible(character)) {
                simpleAdvances[character] = (byte) shape.advance;
            }
        }
        pairs = new int[file.getChar()];
        composed = new char[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            pairs[i] = file.getInt();
            composed[i] = file.getChar();
        }
    }

    @Override
    public float lineHeight() {
        return 1.25f;
    }

    @Override
    public float baseline() {
        return 1;
    }

    /** Returns the width in ems of characters that need no layout, as most of a game's do not, or else -1. */
    public float simpleWidth(CharSequence text, int start, int end) {
        int dots = 0;
        for (int i = start; i < end; i++) {
            char c = text.charAt(i);
            if (c >= CHARACTERS || simpleAdvances[c] == 0) {
                return -1;
            }
            dots += simpleAdvances[c];
        }
        return dots / EM;
    }

    /** Returns the advance in ems of a character that {@link #simpleWidth} accepts. */
    public float simpleAdvance(char c) {
        return simpleAdvances[c] / EM;
    }

    public int glyphOf(int codePoint) {
        return codePoint < CHARACTERS ? glyphOf[codePoint] : MISSING;
    }

    private boolean isMark(int codePoint) {
        return codePoint >= 0x300 && codePoint < 0x370 && glyphOf[codePoint] != MISSING;
    }

    @Override
    public boolean has(char[] text, int start, int end) {
        for (int i = start; i < end; ) {
            int codePoint = Character.codePointAt(text, i, end);
            if (glyphOf(codePoint) == MISSING && !Characters.isInvisible(codePoint)) {
                return false;
            }
            i += Character.charCount(codePoint);
        }
        return true;
    }

    @Override
    public void shape(char[] text, int start, int end, boolean rightToLeft, Glyphs glyphs) {
        for (int at = start; at < end; ) {
            int cluster = at;
            int letter = Character.codePointAt(text, at, end);
            at += Character.charCount(letter);
            if (Characters.isInvisible(letter)) {
                continue;
            }
            int mirror = rightToLeft ? MIRRORED.indexOf(letter) : -1;
            letter = mirror >= 0 ? MIRRORED.charAt(mirror ^ 1) : letter;
            for (int pair; at < end && isMark(text[at]) && (pair = find(letter, text[at])) >= 0; at++) {
                letter = composed[pair];
            }
            boolean marked = at < end && isMark(text[at]);
            boolean losesDot = marked && letter == 'i' && shapes[glyphOf[text[at]]].top < 0;
            int glyph = glyphOf(losesDot ? '\u0131' : letter);
            glyphs.add(glyph, cluster, shapes[glyph].advance / EM, 0, 0);
            if (marked) {
                at = stackMarks(shapes[glyph], cluster, text, at, end, rightToLeft, glyphs);
            }
        }
    }

    private int find(int letter, char mark) {
        return letter < CHARACTERS ? Arrays.binarySearch(pairs, letter << 16 | mark) : -1;
    }

    /** Centres the marks from {@code start} over or under a letter, a dot apart, and returns where they end. */
    private int stackMarks(
            Shape letter, int cluster, char[] text, int start, int end, boolean rightToLeft, Glyphs glyphs) {
        int top = letter.rows.length == 0 ? -5 : letter.top;
        int bottom = Math.max(0, letter.bottom());
        int at = start;
        for (; at < end && isMark(text[at]); at++) {
            int glyph = glyphOf[text[at]];
            Shape mark = shapes[glyph];
            int x = letter.left + (letter.width - mark.width + 1) / 2 - (rightToLeft ? 0 : letter.advance);
            int y = mark.top < 0 ? top - 1 : bottom;
            top = mark.top < 0 ? y + mark.top : top;
            bottom = mark.top < 0 ? bottom : y + mark.bottom();
            glyphs.add(glyph, cluster, 0, x / EM, y / EM);
        }
        return at;
    }

    @Override
    public void measure(int glyph, float em, float shift, int[] box) {
        Shape shape = shapes[glyph];
        float dot = em / EM;
        box[0] = (int) Math.floor(shape.left * dot + shift);
        box[1] = (int) Math.floor(shape.top * dot);
        box[2] = (int) Math.ceil((shape.left + shape.width) * dot + shift);
        box[3] = (int) Math.ceil(shape.bottom() * dot);
    }

    /** Gives each pixel the exact area that the dots cover of it. */
    @Override
    public void rasterize(int glyph, float em, float shift, int[] box, byte[] coverage) {
        Shape shape = shapes[glyph];
        float dot = em / EM;
        int at = 0;
        for (int y = box[1]; y < box[3]; y++) {
            float top = y - shape.top * dot;
            for (int x = box[0]; x < box[2]; x++) {
                float left = x - shift - shape.left * dot;
                float area = 0;
                for (int row = Math.max(0, (int) (top / dot)); row < shape.rows.length && row * dot < top + 1; row++) {
                    for (int i = Math.max(0, (int) (left / dot)); i < shape.width && i * dot < left + 1; i++) {
                        area += (shape.rows[row] >> i & 1) * overlap(left, i, dot) * overlap(top, row, dot);
                    }
                }
                coverage[at++] = (byte) Math.min(255, (int) (area * 255 + 0.5f));
            }
        }
    }

    /** Returns how much of the pixel that starts at {@code from} lies within one of a row of dots. */
    private static float overlap(float from, int index, float dot) {
        return Math.max(0, Math.min(from + 1, (index + 1) * dot) - Math.max(from, index * dot));
    }
}
