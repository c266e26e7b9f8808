package dev.tickwork.render.internal.text;

import dev.tickwork.render.TextRules;
import java.util.Arrays;

/** A text being laid out, and what is known of each {@code char}. Lengths are in ems. */
final class Characters {
    // Traits beyond those of TextRules.
    static final int IN_RIGHT_TO_LEFT_PARAGRAPH = 1 << 9;
    static final int ICON = 1 << 10;
    /** It shares a glyph with the character before it, as the second letter of a ligature does. */
    static final int LIGATED = 1 << 11;

    int length;
    char[] text = new char[512];
    int[] traits = new int[text.length];
    float[] advances = new float[text.length];
    float[] lefts = new float[text.length];

    void load(CharSequence source, int start, int end) {
        length = end - start;
        if (length >= text.length) {
            text = new char[2 * length];
            traits = new int[text.length];
            advances = new float[text.length];
            lefts = new float[text.length];
        }
        for (int i = 0; i < length; i++) {
            text[i] = source.charAt(start + i);
        }
        Arrays.fill(traits, 0, length + 1, 0);
        Arrays.fill(advances, 0, length + 1, 0);
    }

    boolean is(int index, int trait) {
        return (traits[index] & trait) != 0;
    }

    int level(int index) {
        return traits[index] & TextRules.LEVEL;
    }

    boolean isRightToLeft(int index) {
        return (traits[index] & 1) != 0;
    }

    int nextGrapheme(int index) {
        int next = Math.min(index + 1, length);
        while (next < length && !is(next, TextRules.GRAPHEME)) {
            next++;
        }
        return next;
    }

    int previousGrapheme(int index) {
        int previous = Math.max(0, index - 1);
        while (previous > 0 && !is(previous, TextRules.GRAPHEME)) {
            previous--;
        }
        return previous;
    }

    /** Returns the x of the edge at which a character's reading starts. */
    float leading(int index) {
        return isRightToLeft(index) ? lefts[index] + advances[index] : lefts[index];
    }

    float trailing(int index) {
        return isRightToLeft(index) ? lefts[index] : lefts[index] + advances[index];
    }

    /** Returns whether a character neither shows nor takes room. A few Arabic signs are formats, yet show. */
    static boolean isInvisible(int codePoint) {
        if (codePoint < 0x300) {
            return codePoint < ' ' || (codePoint >= 0x7F && codePoint < 0xA0) || codePoint == 0xAD;
        }
        boolean arabicSign = (codePoint >= 0x600 && codePoint <= 0x605) || codePoint == 0x6DD;
        boolean variationSelector = (codePoint & ~0xF) == 0xFE00 || (codePoint >= 0xE0100 && codePoint <= 0xE01EF);
        return variationSelector || (Character.getType(codePoint) == Character.FORMAT && !arabicSign);
    }
}
