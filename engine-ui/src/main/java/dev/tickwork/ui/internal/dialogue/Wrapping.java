package dev.tickwork.ui.internal.dialogue;

/**
 * Breaks text into rows. It classifies characters by fixed ranges and not by the JDK's tables, which change from
 * release to release, because paging is part of the simulation.
 */
public final class Wrapping {
    /** Marks that never start a row, even in scripts that break anywhere. */
    private static final String CLOSING = ".,!?:;)\u2026\u3001\u3002\u300D\u300F\u30FC\uFF01\uFF09\uFF0C\uFF1F";

    /** Measures part of a row. */
    interface Ruler {
        float width(String text, int start, int end);
    }

    private Wrapping() {}

    /** Returns where the row that begins at {@code start} ends. It takes at least one character, unless it is blank. */
    static int rowEnd(String text, int start, int end, Ruler ruler, float width) {
        int fits = start;
        int at = start;
        while (at < end && text.charAt(at) != '\n') {
            at = nextCharacter(text, at, end);
            if (at < end && !canBreakBefore(text, at)) continue;
            if (ruler.width(text, start, at) > width) {
                return fits > start ? fits : splitWord(text, start, at, ruler, width);
            }
            fits = at;
        }
        return at;
    }

    private static int splitWord(String text, int start, int end, Ruler ruler, float width) {
        int fits = nextCharacter(text, start, end);
        while (fits < end && ruler.width(text, start, nextCharacter(text, fits, end)) <= width) {
            fits = nextCharacter(text, fits, end);
        }
        return fits;
    }

    /** Returns where the row after one that ends at {@code rowEnd} begins. */
    public static int nextRow(CharSequence text, int rowEnd, int end) {
        int at = rowEnd;
        while (at < end && text.charAt(at) == ' ') at++;
        return at < end && text.charAt(at) == '\n' ? at + 1 : at;
    }

    public static int skipBlanks(String text, int from) {
        int at = from;
        while (at < text.length() && isBlank(text.charAt(at))) at++;
        return at;
    }

    /** Returns the offset after the character at {@code at}, with its second half and its accents. */
    public static int nextCharacter(String text, int at, int end) {
        int next = at + Character.charCount(text.codePointAt(at));
        while (next < end && isMark(text.charAt(next))) next++;
        return Math.min(next, end);
    }

    /** Returns whether a row may end just before the character at {@code at}, which is not the first. */
    public static boolean canBreakBefore(CharSequence text, int at) {
        int before = Character.codePointBefore(text, at);
        int after = Character.codePointAt(text, at);
        if (after == '\n') return true;
        if (isBlank(before)) return false;
        if (after == ' ') return true;
        boolean afterDash = (before == '-' || before == '\u2014') && at > 1 && !isBlank(text.charAt(at - 2));
        return (afterDash || isWide(before) || isWide(after)) && CLOSING.indexOf(after) < 0;
    }

    static boolean isBlank(int character) {
        return character == ' ' || character == '\n';
    }

    /** Combining accents, the zero-width joiner and variation selectors. */
    private static boolean isMark(char unit) {
        return (unit >= 0x300 && unit <= 0x36F) || unit == 0x200D || (unit >= 0xFE00 && unit <= 0xFE0F);
    }

    /** Chinese, Japanese, Korean and emoji, which are about twice as wide as a Latin letter. */
    static boolean isWide(int character) {
        return (character >= 0x2E80 && character <= 0xD7A3)
                || (character >= 0xF900 && character <= 0xFAFF)
                || (character >= 0xFF01 && character <= 0xFF60)
                || character >= 0x1F000;
    }
}
