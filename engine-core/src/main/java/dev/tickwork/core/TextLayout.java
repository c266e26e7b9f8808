package dev.tickwork.core;

/**
 * Where the lines and characters of a text lie, as {@link Canvas#layout} finds. Lengths are in game pixels from the
 * text's top-left corner, and an index counts {@code char}s, from 0 to the text's length. The answers depend on this
 * machine's fonts, so they must never reach state.
 */
public interface TextLayout {
    /** The width for text whose lines end only at line feeds. */
    float UNWRAPPED = Float.POSITIVE_INFINITY;

    /** Where a line lies within the width that it is wrapped to, or else within that of the widest line. */
    enum Align {
        /** On the side where its paragraph starts: the left for English, and the right for Arabic. */
        START,
        /** On the side where its paragraph ends. */
        END,
        LEFT,
        CENTER,
        RIGHT
    }

    /** Receives the stretches that a selection covers. */
    @FunctionalInterface
    interface Spans {
        void span(int line, float left, float right);
    }

    /** Returns the width of the widest line. */
    float width();

    /** Returns the height of all the lines, each of which is {@link Canvas#lineHeight} high. */
    float height();

    /** Returns how many lines there are. An empty text has one. */
    int lineCount();

    int lineStart(int line);

    /** Returns where a line ends, before its line feed or the spaces at which it was wrapped. */
    int lineEnd(int line);

    /** Returns the line that a caret before the character at {@code index} is on. */
    int lineOf(int index);

    /** Returns whether a line's paragraph runs from right to left, which its first letter decides. */
    boolean isRightToLeft(int line);

    /** Returns the x of a caret before the character at {@code index}. */
    float caretX(int index);

    /** Returns the index on a line whose caret is nearest to {@code x}. It never splits a grapheme. */
    int indexAt(int line, float x);

    /** Returns the index after the grapheme at {@code index}: a letter with its accents, say, or a whole emoji. */
    int next(int index);

    /** Returns the start of the grapheme before {@code index}, or 0. */
    int previous(int index);

    /** Gives the stretches that the characters from {@code start} up to {@code end} cover. Mixed directions give several on a line. */
    void spans(int start, int end, Spans spans);
}
