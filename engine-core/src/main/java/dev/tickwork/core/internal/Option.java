package dev.tickwork.core.internal;

import dev.tickwork.core.TickworkException;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A command-line option and, once the line is parsed, its value.
 *
 * @param <T> the type of the value
 */
public final class Option<T> {
    private final String name;
    private final String label;
    private final String description;
    private final Function<String, T> parser;
    private @Nullable T value;

    private Option(String name, String label, String description, Function<String, T> parser) {
        this.name = name;
        this.label = label;
        this.description = description;
        this.parser = parser;
    }

    /** Returns an option whose parser throws {@link IllegalArgumentException}, saying what it expected. */
    public static <T> Option<T> of(String name, String label, String description, Function<String, T> parser) {
        return new Option<>(name, label, description, parser);
    }

    /** Returns an option that takes no value. */
    public static Option<Boolean> flag(String name, String description) {
        return of(name, "", description, text -> true);
    }

    public static Option<Path> path(String name, String label, String description) {
        return of(name, label, description, text -> {
            if (text.isBlank()) {
                throw new IllegalArgumentException("expected a file name");
            }
            return Path.of(text);
        });
    }

    /** Returns an option that takes a whole number from {@code min} to {@code max}. */
    public static Option<Long> number(String name, String label, String description, long min, long max) {
        return of(name, label, description, text -> {
            try {
                long number = Long.parseLong(text);
                if (number >= min && number <= max) {
                    return number;
                }
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException(expectation(min, max), e);
            }
            throw new IllegalArgumentException(expectation(min, max));
        });
    }

    private static String expectation(long min, long max) {
        if (max == Long.MAX_VALUE) {
            return "expected a whole number" + (min == Long.MIN_VALUE ? "" : ", " + min + " or more");
        }
        return "expected a whole number from " + min + " to " + max;
    }

    /** Takes the text given on the command line. */
    public void set(String text) {
        try {
            value = parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new TickworkException(name + " " + text + ": " + e.getMessage(), e);
        }
    }

    public boolean isSet() {
        return value != null;
    }

    public @Nullable T get() {
        return value;
    }

    public T orElse(T fallback) {
        return value == null ? fallback : value;
    }

    public String name() {
        return name;
    }

    /** Returns what the help calls the value; empty for a flag. */
    public String label() {
        return label;
    }

    public String description() {
        return description;
    }
}
