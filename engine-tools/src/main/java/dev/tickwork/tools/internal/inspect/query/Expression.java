package dev.tickwork.tools.internal.inspect.query;

import dev.tickwork.core.Simulation;
import dev.tickwork.math.Position;
import dev.tickwork.tools.internal.inspect.state.Browser;
import dev.tickwork.tools.internal.inspect.state.Values;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A field such as {@code hero.x}, or a condition such as {@code hero.health < 0}. One thread at a time may use it. */
public final class Expression {
    public static final int MAX_LENGTH = 1000;

    private final String text;
    private final int offset;
    private final Term term;
    private final List<FieldPath> paths;
    private final Browser browser;

    Expression(String text, int offset, Term term, List<FieldPath> paths, Browser browser) {
        this.text = text;
        this.offset = offset;
        this.term = term;
        this.paths = paths;
        this.browser = browser;
    }

    /** Reads one, or throws a {@link QueryException}. Reading a state may throw one too, if its types do not fit. */
    public static Expression parse(String text) {
        return new Parser(text).expressions(false).get(0);
    }

    /** Reads several that are separated by commas. */
    public static List<Expression> parseAll(String text) {
        return new Parser(text).expressions(true);
    }

    public String text() {
        return text;
    }

    /** Returns whether it is a plain path, which may lead to any kind of value. */
    public boolean isField() {
        return term instanceof FieldPath;
    }

    /** Returns its value, or {@link Browser#ABSENT}. Several values come as a list. */
    public @Nullable Object valueIn(Simulation simulation) {
        Object value = term.valueIn(simulation);
        return value instanceof Term.Each several ? several.values() : value;
    }

    public boolean holdsIn(Simulation simulation) {
        return Boolean.TRUE.equals(Operators.truth(term.valueIn(simulation), offset));
    }

    /** Returns something that is equal on two ticks unless the value changed. */
    public @Nullable Object digestIn(Simulation simulation) {
        return Values.digest(browser, simulation, valueIn(simulation));
    }

    /** Returns its value as plain text, which is empty where it has none. */
    public String textIn(Simulation simulation) {
        Object value = term.valueIn(simulation);
        return Comparison.each(value).stream().map(this::plain).collect(Collectors.joining(" "));
    }

    private String plain(@Nullable Object value) {
        if (value == Browser.ABSENT) return "";
        if (value instanceof CharSequence || value instanceof Character) return value.toString();
        int size = Browser.sizeOf(value);
        return size >= 0 ? Integer.toString(size) : Values.summary(browser, value);
    }

    /** Returns itself, or its x and its y if it is a position in this state, since those are what one plots. */
    public List<Expression> coordinatesIn(Simulation simulation) {
        return valueIn(simulation) instanceof Position && isField() && !text.startsWith("(")
                ? List.of(parse(text + ".x"), parse(text + ".y"))
                : List.of(this);
    }

    /** Returns whether each of its fields has been there in some state that it has read. */
    public boolean hasFoundItsFields() {
        return paths.stream().allMatch(FieldPath::wasFound);
    }

    /** Throws a {@link QueryException} about the first field that was in no state that it has read. */
    public void requireItsFields() {
        for (FieldPath path : paths) {
            if (!path.wasFound()) throw path.problem();
        }
    }
}
