package dev.tickwork.ui.internal.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a settings file. Edits touch only the lines they must, so comments and unknown keys survive. */
final class SettingsText {
    private static final Pattern SETTING = Pattern.compile("([\\p{L}\\p{N}_.$ -]++)[=:\\t]++(.*)", Pattern.DOTALL);
    private static final int MAX_SHOWN = 40;

    /**
     * A line that is neither blank nor a comment.
     *
     * @param line its number, from 1
     * @param key in lower case, or null if the line is not of the form key = value
     * @param value in lower case, or the whole line if there is no key
     */
    record Entry(int line, @Nullable String key, String value) {}

    private final List<String> lines;

    SettingsText(String text) {
        lines = new ArrayList<>(text.lines().toList());
    }

    /** Shortens text from the file and blanks its control characters, so that it is safe in a message. */
    static String shown(String text) {
        String printable = text.replaceAll("\\p{Cc}", "?");
        return '"' + (printable.length() > MAX_SHOWN ? printable.substring(0, MAX_SHOWN) + "..." : printable) + '"';
    }

    List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line =
                    lines.get(index).split("#", -1)[0].replace('\u00A0', ' ').strip();
            if (line.isEmpty() || line.startsWith(";") || line.startsWith("//")) {
                continue;
            }
            Matcher setting = SETTING.matcher(line.toLowerCase(Locale.ROOT));
            if (setting.matches()) {
                String value = setting.group(2).replaceAll("[\"'\u2018\u2019\u201C\u201D]", "");
                String key = setting.group(1).strip().replaceAll("[ -]", "_");
                entries.add(new Entry(
                        index + 1, key, value.strip().replaceFirst("^=", "").strip()));
            } else {
                entries.add(new Entry(index + 1, null, line));
            }
        }
        return entries;
    }

    /** Sets a key where it stands, keeping a comment beside it, or else at the end. A null value removes it. */
    void put(String key, @Nullable String value) {
        List<Entry> present =
                entries().stream().filter(entry -> key.equals(entry.key())).toList();
        if (present.isEmpty() && value != null) {
            lines.add(key + " = " + value);
        }
        for (int i = present.size() - 1; i >= 0; i--) {
            int index = present.get(i).line() - 1;
            int hash = lines.get(index).indexOf('#');
            String comment = hash < 0 ? "" : lines.get(index).substring(hash);
            String line = ((value == null ? "" : key + " = " + value) + " " + comment).strip();
            if (line.isEmpty()) {
                lines.remove(index);
            } else {
                lines.set(index, line);
            }
        }
    }

    void commentOut(int line) {
        lines.set(line - 1, "# unreadable: " + shown(lines.get(line - 1)));
    }

    @Override
    public String toString() {
        return String.join(System.lineSeparator(), lines) + System.lineSeparator();
    }
}
