package dev.tickwork.core;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One setting of a run, with its name on the command line. It holds no value, so it suits a {@code static final} field:
 * {@link Options} holds the values.
 *
 * @param <T> the type of the value
 */
public final class Option<T> {
    private final String name;
    private final String label;
    private final String description;
    private final Function<String, T> parser;
    private final Consumer<T> check;

    private Option(String name, String label, String description, Function<String, T> parser, Consumer<T> check) {
        this.name = name;
        this.label = label;
        this.description = description;
        this.parser = parser;
        this.check = check;
    }

    /**
     * Returns an option that takes a value.
     *
     * @param label what the help calls the value, such as {@code WxH}
     * @param parser throws {@link IllegalArgumentException}, saying what it expected, if the text will not do
     */
    public static <T> Option<T> of(String name, String label, String description, Function<String, T> parser) {
        return new Option<>(name, label, description, parser, value -> {});
    }

    /** Returns an option that takes no value. */
    public static Option<Boolean> flag(String name, String description) {
        return of(name, "", description, text -> true);
    }

    /** Returns an option that names a file. No two such options of a run may name the same one. */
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
        String expectation = max == Long.MAX_VALUE
                ? "expected a whole number" + (min == Long.MIN_VALUE ? "" : ", " + min + " or more")
                : "expected a whole number from " + min + " to " + max;
        Option<Long> any = of(name, label, description, text -> {
            try {
                return Long.valueOf(text);
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException(expectation, e);
            }
        });
        return any.requiring(number -> number >= min && number <= max, expectation);
    }

    /** Returns an option like this that refuses other values, typed or parsed, with words such as "expected a name". */
    public Option<T> requiring(Predicate<T> rule, String expectation) {
        return new Option<>(name, label, description, parser, check.andThen(value -> {
            if (!rule.test(value)) {
                throw new TickworkException(name + " " + value + ": " + expectation);
            }
        }));
    }

    /** Returns the value that a text stands for, or throws a {@link TickworkException} that says what was expected. */
    public T parse(String text) {
        try {
            return checked(parser.apply(text));
        } catch (IllegalArgumentException e) {
            throw new TickworkException(name + " " + text + ": " + e.getMessage(), e);
        }
    }

    T checked(T value) {
        check.accept(value);
        return value;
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

    @Override
    public String toString() {
        return name;
    }
}
