package dev.tickwork.core.internal.text;

import dev.tickwork.core.internal.text.TextPattern.Argument;
import dev.tickwork.core.internal.text.TextPattern.Exact;
import dev.tickwork.core.internal.text.TextPattern.Forms;
import dev.tickwork.core.internal.text.TextPattern.Literal;
import dev.tickwork.core.internal.text.TextPattern.Named;
import dev.tickwork.core.internal.text.TextPattern.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a {@link TextPattern}. ICU's own parser is not used, because a web build cannot afford it. */
final class PatternParser {
    private static final int MAX_DEPTH = 8;
    private static final List<String> CATEGORIES = List.of("zero", "one", "two", "few", "many", TextPattern.OTHER);
    private static final String NO_BRACE = " (to show a brace, write '{' or '}')";

    private final String text;
    private int at;

    PatternParser(String text) {
        this.text = text;
    }

    TextPattern parse() {
        TextPattern pattern = message(null, 0);
        if (at < text.length()) throw fault("a } closes nothing" + NO_BRACE);
        return pattern;
    }

    /** Reads up to a closing brace or the end. Inside a plural, # stands for the argument {@code counted}. */
    private TextPattern message(@Nullable String counted, int depth) {
        if (depth > MAX_DEPTH) throw fault("forms are nested more than " + MAX_DEPTH + " deep");
        List<Part> parts = new ArrayList<>();
        StringBuilder literal = new StringBuilder();
        while (at < text.length() && text.charAt(at) != '}') {
            char next = text.charAt(at++);
            if (next == '\'') {
                apostrophe(literal, counted != null);
            } else if (next == '{') {
                flush(literal, parts);
                parts.add(argument(counted, depth));
            } else if (next == '#' && counted != null) {
                flush(literal, parts);
                parts.add(new Argument(counted));
            } else {
                literal.append(next);
            }
        }
        flush(literal, parts);
        return new TextPattern(List.copyOf(parts));
    }

    private static void flush(StringBuilder literal, List<Part> parts) {
        if (literal.length() > 0) parts.add(new Literal(literal.toString()));
        literal.setLength(0);
    }

    /**
     * Two apostrophes are one, and a pair around syntax characters quotes them. ICU would also let one open a quotation
     * that never ends, which swallows the argument in French's {@code l'{item}}.
     */
    private void apostrophe(StringBuilder literal, boolean inPlural) {
        int end = at;
        while (end < text.length() && (inPlural ? "{}#" : "{}").indexOf(text.charAt(end)) >= 0) end++;
        if (end == text.length() || text.charAt(end) != '\'') {
            literal.append('\'');
            return;
        }
        literal.append(end == at ? "'" : text.substring(at, end));
        at = end + 1;
    }

    private Part argument(@Nullable String counted, int depth) {
        String name = word();
        if (name.isEmpty()) throw fault("expected an argument's name after {" + NO_BRACE);
        if (take('}')) return new Argument(name);
        if (!take(',')) throw fault("{" + name + " is not closed with }" + NO_BRACE);
        String kind = word();
        if (kind.equals("number") && take('}')) return new Argument(name);
        boolean isPlural = kind.equals("plural");
        if (!(isPlural || kind.equals("select")) || !take(',')) {
            throw fault("expected \"plural,\" or \"select,\" after \"{" + name + ",\"");
        }
        return forms(name, isPlural, isPlural ? name : counted, depth);
    }

    private Forms forms(String name, boolean isPlural, @Nullable String counted, int depth) {
        List<Exact> exact = new ArrayList<>();
        List<Named> named = new ArrayList<>();
        Set<String> labels = new HashSet<>();
        while (!take('}')) {
            if (at == text.length()) throw fault("the forms of {" + name + "} are not closed with }");
            boolean isExact = isPlural && take('=');
            String label = word();
            if (isExact ? !isCount(label) : isPlural && !CATEGORIES.contains(label)) {
                throw fault("\"" + label + "\" is no plural form; use =N or " + String.join(", ", CATEGORIES));
            }
            if (label.isEmpty() || !take('{')) throw fault("expected a form such as: other {text}");
            TextPattern form = message(counted, depth + 1);
            if (!take('}')) throw fault("the form \"" + label + "\" is not closed with }");
            if (isExact) exact.add(new Exact(Long.parseLong(label), form));
            else if (labels.add(label)) named.add(new Named(label, form));
            else throw fault("the form \"" + label + "\" is given twice");
        }
        if (!labels.contains(TextPattern.OTHER)) throw fault("{" + name + "} needs the form: other {text}");
        return new Forms(name, isPlural, List.copyOf(exact), List.copyOf(named));
    }

    static boolean isCount(String label) {
        boolean digits = !label.isEmpty() && label.length() < 19;
        for (int i = 0; i < label.length(); i++) digits &= label.charAt(i) >= '0' && label.charAt(i) <= '9';
        return digits;
    }

    private String word() {
        skipSpaces();
        int start = at;
        while (at < text.length() && !isSpace(text.charAt(at)) && "{},='#".indexOf(text.charAt(at)) < 0) at++;
        return text.substring(start, at);
    }

    private boolean take(char wanted) {
        skipSpaces();
        boolean found = at < text.length() && text.charAt(at) == wanted;
        if (found) at++;
        return found;
    }

    private void skipSpaces() {
        while (at < text.length() && isSpace(text.charAt(at))) at++;
    }

    /** Includes what keyboards for French, Japanese and Arabic put between words unseen. */
    private static boolean isSpace(char character) {
        return character <= ' ' || "\u00A0\u3000\u200E\u200F".indexOf(character) >= 0;
    }

    private IllegalArgumentException fault(String problem) {
        return new IllegalArgumentException("at character " + at + ", " + problem);
    }
}
