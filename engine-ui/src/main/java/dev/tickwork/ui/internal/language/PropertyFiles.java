package dev.tickwork.ui.internal.language;

import dev.tickwork.core.spi.Assets;
import dev.tickwork.ui.internal.sheet.Cells;
import dev.tickwork.ui.internal.sheet.Faults;
import dev.tickwork.ui.internal.sheet.SheetText;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Reads a {@code .properties} file for each language, named as Java's resource bundles are. */
public final class PropertyFiles {
    private static final String SUFFIX = ".properties";
    private static final String SPACE_IN_KEY = "a key ends at its first space; write a space in one as \"\\ \"";

    private final Translation language;
    private final Faults faults;
    private final Map<String, Integer> lineOfKey = new HashMap<>();

    private PropertyFiles(String tag, String file) {
        language = new Translation(tag, file);
        faults = new Faults(file);
    }

    public static List<Translation> read(String base, List<String> tags) {
        String stem = base.endsWith(SUFFIX) ? base.substring(0, base.length() - SUFFIX.length()) : base;
        List<Translation> languages = new ArrayList<>();
        for (String tag : tags) {
            String file = stem + "_" + tag.replace('-', '_') + SUFFIX;
            boolean isBase = languages.isEmpty()
                    && !Assets.current().exists(file)
                    && Assets.current().exists(stem + SUFFIX);
            languages.add(new PropertyFiles(tag, isBase ? stem + SUFFIX : file).read());
        }
        return List.copyOf(languages);
    }

    /** {@link Properties} tells no line numbers and hides a repeated key, so it is given one entry at a time. */
    private Translation read() {
        String text = Assets.current().readText(language.file);
        String[] lines =
                text.isBlank() ? new String[0] : SheetText.checked(text, faults).split("\n", -1);
        for (int index = 0; index < lines.length; index++) {
            int first = index + 1;
            StringBuilder entry = new StringBuilder(Cells.cleanText(lines[index]));
            if (entry.length() == 0 || entry.charAt(0) == '#' || entry.charAt(0) == '!') continue;
            while (goesOn(entry) && index + 1 < lines.length) entry.append('\n').append(lines[++index].strip());
            add(entry.toString(), first);
        }
        faults.throwIfAny();
        return language;
    }

    private static boolean goesOn(CharSequence entry) {
        int backslashes = 0;
        while (backslashes < entry.length() && entry.charAt(entry.length() - 1 - backslashes) == '\\') backslashes++;
        return backslashes % 2 == 1;
    }

    private void add(String entry, int line) {
        Properties one = new Properties();
        try {
            one.load(new StringReader(escaped(entry)));
        } catch (IOException | IllegalArgumentException e) {
            faults.add(line, "\\u must be followed by four hexadecimal digits (to show a backslash, write \\\\)");
        }
        for (String written : one.stringPropertyNames()) {
            String key = Cells.clean(written);
            String text = Cells.cleanText(one.getProperty(written));
            Integer earlier = lineOfKey.putIfAbsent(key, line);
            String fault = text.isEmpty() ? null : language.put(key, text, language.file + ":" + line);
            if (key.isEmpty()) fault = "the line has a text but no key";
            else if (earlier != null) fault = "duplicate key " + Cells.quote(key) + ", first used on line " + earlier;
            else if (text.length() > TextSheet.MAX_TEXT)
                fault = "is longer than the limit of " + TextSheet.MAX_TEXT + " characters";
            else if (text.contains("=") && entry.matches("(?s)[^=:\\ ]++ ++[^=:].*")) fault = SPACE_IN_KEY;
            if (fault != null) faults.add(line, fault);
        }
    }

    /** The browser's {@link Properties} keeps only the low byte of each character that it is given. */
    private static String escaped(String entry) {
        StringBuilder ascii = new StringBuilder();
        for (int i = 0; i < entry.length(); i++) {
            char letter = entry.charAt(i);
            if (letter < 0x80) ascii.append(letter);
            else ascii.append(goesOn(ascii) ? "u" : "\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
        }
        return ascii.toString();
    }
}
