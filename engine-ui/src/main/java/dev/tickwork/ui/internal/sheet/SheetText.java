package dev.tickwork.ui.internal.sheet;

import dev.tickwork.core.spi.Assets;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the text of a sheet's file, within the limits that all sheets have. */
public final class SheetText {
    public static final int MAX_ROWS = 50_000;
    private static final int MAX_CHARACTERS = 4_000_000;
    private static final Pattern JSON_START = Pattern.compile("\\s*+(?:\\{\\s*+(?:[\"}]|$)|\\[\\s*+[{\\[\\]])");

    /** What surrounds a sheet copied from Markdown. Its lines stay, so that messages count them. */
    private static final Pattern FENCE = Pattern.compile("\\A```\\w*+(?=\n)|(?<=\n)```\\s*+\\z");

    private SheetText() {}

    /** The file is not noted among those that the game has read, so only an asset's own fingerprint speaks for it. */
    public static String read(String name, Faults faults) {
        return checked(Assets.current().readText(name), faults);
    }

    public static String checked(String file, Faults faults) {
        String text = FENCE.matcher(file).replaceAll("");
        if (text.indexOf('\0') >= 0) {
            throw faults.fatal(0, "is not a text file; export the sheet as CSV (UTF-8) or TSV");
        }
        if (text.length() > MAX_CHARACTERS) {
            throw faults.fatal(0, "is longer than the limit of " + MAX_CHARACTERS + " characters");
        }
        if (text.isBlank()) throw faults.fatal(0, "is empty");
        return text;
    }

    public static boolean isJson(String name, String text) {
        return name.toLowerCase(Locale.ROOT).endsWith(".json")
                || JSON_START.matcher(text).lookingAt();
    }
}
