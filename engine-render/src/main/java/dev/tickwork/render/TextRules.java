package dev.tickwork.render;

import dev.tickwork.render.internal.text.JdkTextRules;

/** Unicode's rules, as a platform supplies them. The renderer remembers the answers, and never asks about plain Latin text. */
@FunctionalInterface
public interface TextRules {
    /** The bits that hold a character's embedding level in the bidirectional algorithm. An odd one runs right to left. */
    int LEVEL = 0x7F;

    /** Marks the first character of a grapheme. */
    int GRAPHEME = 1 << 7;

    /** Marks a character that may start a line. */
    int BREAK = 1 << 8;

    /** Returns the rules of the JDK's class library. */
    static TextRules jdk() {
        return new JdkTextRules();
    }

    /**
     * Describes each {@code char} of a paragraph with the bits above, and returns whether it runs from right to left.
     *
     * @param traits as long as the paragraph, and all zero
     */
    boolean describe(String paragraph, int[] traits);
}
