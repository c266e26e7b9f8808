package dev.tickwork.core.internal.text;

import dev.tickwork.core.internal.text.TextPattern.Argument;
import dev.tickwork.core.internal.text.TextPattern.Literal;
import dev.tickwork.core.internal.text.TextPattern.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds which of the engine's texts an English message was made from. Messages stay English until they are shown, since
 * they also go to logs, exit messages and other machines, whose players have other languages.
 */
final class Messages {
    private static final String PREFIX = EngineTexts.PREFIX + "message.";
    private static final int MAX_LENGTH = 2000;
    private static final int MAX_DEPTH = 4;

    /** An argument that is a message in its turn. No other is looked into. */
    private static final String REASON = "reason";

    /** Starts the key of a message that starts with a player's name. */
    private static final String ABOUT_A_PLAYER = PREFIX + "player";

    /** An argument that can choose a plural form. */
    private static final String COUNT = "count";

    private record Known(String key, List<Part> parts, int rank) {}

    private final List<Known> known = new ArrayList<>();

    Messages() {
        EngineTexts.ALL.forEach((key, english) -> {
            if (!key.startsWith(PREFIX)) return;
            List<Part> parts = TextPattern.parse(english).parts();
            // Messages about a player come first, so that no name can pass for the start of another message.
            int rank = key.startsWith(ABOUT_A_PLAYER) ? MAX_LENGTH : 0;
            for (Part part : parts)
                rank += part instanceof Literal literal ? literal.text().length() : 0;
            known.add(new Known(key, parts, rank));
        });
        known.sort(Comparator.comparingInt(message -> -message.rank()));
    }

    /** {@code wordings} gives a key's translation, or null if it has none. */
    String translate(String message, Function<String, @Nullable Wording> wordings) {
        return message.length() > MAX_LENGTH ? message : translate(message, wordings, 0);
    }

    private String translate(String message, Function<String, @Nullable Wording> wordings, int depth) {
        for (Known candidate : known) {
            Map<String, String> arguments = match(candidate.parts(), message);
            if (arguments == null) continue;
            Wording wording = wordings.apply(candidate.key());
            if (wording == null) return message;
            FilledText text = new FilledText().start(wording);
            arguments.forEach((name, value) -> {
                String inner = name.equals(REASON) && depth < MAX_DEPTH ? translate(value, wordings, depth + 1) : value;
                if (name.equals(COUNT)) text.with(name, Long.parseLong(value));
                else if (!inner.equals(value)) text.withOwn(name, inner);
                else text.with(name, value);
            });
            return text.toString();
        }
        return depth < MAX_DEPTH ? translateWithin(message, wordings, depth + 1) : message;
    }

    /** A message may be led by the address or the file that it is about, and may gain a full stop. */
    private String translateWithin(String message, Function<String, @Nullable Wording> wordings, int depth) {
        int colon = message.indexOf(": ");
        if (colon < 0 && !message.endsWith(".")) return message;
        String inner = colon < 0 ? message.substring(0, message.length() - 1) : message.substring(colon + 2);
        String translated = translate(inner, wordings, depth);
        if (translated.equals(inner)) return message;
        return colon < 0 ? translated : FilledText.isolated(message.substring(0, colon)) + ": " + translated;
    }

    /** Returns the arguments that make the parts spell a message, or null if none do. */
    private static @Nullable Map<String, String> match(List<Part> parts, String message) {
        Map<String, String> arguments = new HashMap<>();
        int at = 0;
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof Literal literal) {
                if (!message.startsWith(literal.text(), at)) return null;
                at += literal.text().length();
            } else if (parts.get(i) instanceof Argument argument) {
                String next = i + 1 < parts.size() && parts.get(i + 1) instanceof Literal after ? after.text() : "";
                int end = i + 2 >= parts.size() ? message.length() - next.length() : message.indexOf(next, at + 1);
                if (end <= at) return null;
                String value = message.substring(at, end);
                if (argument.name().equals(COUNT) && !PatternParser.isCount(value)) return null;
                arguments.put(argument.name(), value);
                at = end;
            }
        }
        return at == message.length() ? arguments : null;
    }
}
