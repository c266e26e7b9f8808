package dev.tickwork.web.internal.bits;

import java.util.List;
import java.util.stream.Collectors;

/** Methods of {@link String} that are written anew. */
public final class Texts {
    private Texts() {}

    public static int compareIgnoringCase(String a, String b) {
        for (int i = 0; i < a.length() && i < b.length(); i += Character.charCount(a.codePointAt(i))) {
            int difference = folded(a.codePointAt(i)) - folded(b.codePointAt(i));
            if (difference != 0) return difference;
        }
        return a.length() - b.length();
    }

    private static int folded(int letter) {
        return Character.toLowerCase(Character.toUpperCase(letter));
    }

    /** The last line counts towards the indent even if it is blank. */
    public static String stripIndent(String text) {
        List<String> lines =
                (text + (text.endsWith("\r") ? "\r" : "\n")).lines().toList();
        String last = lines.get(lines.size() - 1);
        int indent = lines.stream()
                .filter(line -> !line.isBlank())
                .map(Texts::indentOf)
                .reduce(indentOf(last), Math::min);
        return lines.stream()
                .map(line -> line.isBlank() ? "" : line.substring(indent).stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    private static int indentOf(String line) {
        return line.length() - line.stripLeading().length();
    }
}
