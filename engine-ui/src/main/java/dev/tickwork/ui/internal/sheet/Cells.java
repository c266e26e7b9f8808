package dev.tickwork.ui.internal.sheet;

import dev.tickwork.core.spi.Settings;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Undoes what spreadsheets and typing add to a cell without the writer meaning it. */
public final class Cells {
    /** A whole number, however formatted. Three zeros after the mark could be thousands, so they are left alone. */
    private static final Pattern WHOLE_NUMBER =
            Pattern.compile("'?(?:\\+|([-\u2212\u2013]))?0*(\\d+)(?:[.,]00?)?(?:[Ee]\\+0+)?");

    private static final Pattern INVISIBLE = Pattern.compile("\\e\\[[\\d;]*m|[\\p{Cc}\uFEFF&&[^\n]]");

    private Cells() {}

    /** Trims a cell, composes its accents, and drops control characters, which could act on a terminal. */
    public static String clean(String cell) {
        return cleanText(cell.replace("\u200B", ""));
    }

    /** Cleans a cell, but keeps the zero-width spaces between its words. */
    public static String cleanText(String cell) {
        String text = cell.replace("\r\n", "\n").replace('\r', '\n').replace('\t', ' ');
        text = Normalizer.normalize(INVISIBLE.matcher(text).replaceAll(""), Normalizer.Form.NFC);
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) start++;
        while (start < end && isSpace(text.charAt(end - 1))) end--;
        return text.substring(start, end);
    }

    private static boolean isSpace(char character) {
        return character == '\n' || character == '\u200B' || Character.isSpaceChar(character);
    }

    /** Returns an id with a number such as 1.0 written as 1. */
    public static String id(String cell) {
        Matcher number = WHOLE_NUMBER.matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC));
        return number.matches() ? (number.group(1) == null ? "" : "-") + number.group(2) : cell;
    }

    /** Cleans a cell that may name a column. */
    public static String header(String cell) {
        return cell.length() > 100 ? "" : clean(cell);
    }

    /** Returns a language tag as it is usually written, such as pt-BR for PT_br, or null if the cell holds none. */
    public static @Nullable String languageTag(String cell) {
        String lower = cell.replace('_', '-').toLowerCase(Locale.ROOT);
        if (!Settings.isLanguageTag(lower)) return null;
        String[] parts = lower.split("-", -1);
        for (int i = 1; i < parts.length; i++) {
            int capitals = parts[i].length() == 2 ? 2 : parts[i].length() == 4 ? 1 : 0;
            parts[i] = parts[i].substring(0, capitals).toUpperCase(Locale.ROOT) + parts[i].substring(capitals);
        }
        return String.join("-", parts);
    }

    /** Quotes a cell for a message. */
    public static String quote(String cell) {
        String text = clean(cell.length() > 40 ? cell.substring(0, 40) + "..." : cell);
        return '"' + text.replace('\n', ' ') + '"';
    }
}
