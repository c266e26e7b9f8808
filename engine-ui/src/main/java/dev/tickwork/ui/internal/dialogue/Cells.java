package dev.tickwork.ui.internal.dialogue;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes what spreadsheets and typing add to a cell without the writer meaning it. */
final class Cells {
    /** A whole number, however formatted. Three zeros after the mark could be thousands, so they are left alone. */
    private static final Pattern WHOLE_NUMBER =
            Pattern.compile("'?(?:\\+|([-\u2212\u2013]))?0*(\\d+)(?:[.,]00?)?(?:[Ee]\\+0+)?");

    private static final Pattern INVISIBLE = Pattern.compile("\\e\\[[\\d;]*m|[\\p{Cc}\u200B\uFEFF&&[^\n]]");

    private Cells() {}

    /** Trims a cell, composes its accents, and drops control characters, which could act on a terminal. */
    static String clean(String cell) {
        String text = cell.replace("\r\n", "\n").replace('\r', '\n').replace('\t', ' ');
        text = Normalizer.normalize(INVISIBLE.matcher(text).replaceAll(""), Normalizer.Form.NFC);
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) start++;
        while (start < end && isSpace(text.charAt(end - 1))) end--;
        return text.substring(start, end);
    }

    private static boolean isSpace(char character) {
        return character == '\n' || Character.isSpaceChar(character);
    }

    /** Returns an id with a number such as 1.0 written as 1. */
    static String id(String cell) {
        Matcher number = WHOLE_NUMBER.matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC));
        return number.matches() ? (number.group(1) == null ? "" : "-") + number.group(2) : cell;
    }

    /** Quotes a cell for a message. */
    static String quote(String cell) {
        String text = clean(cell.length() > 40 ? cell.substring(0, 40) + "..." : cell);
        return '"' + text.replace('\n', ' ') + '"';
    }
}
