package dev.tickwork.tools.internal.inspect.query;

import static dev.tickwork.tools.internal.inspect.state.Browser.ABSENT;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Logic and arithmetic. What depends on a field that is not there is unknown, and so is its opposite. */
final class Operators {
    private Operators() {}

    /** Returns true, false or ABSENT. */
    static Object truth(@Nullable Object value, int offset) {
        if (value instanceof Term.Each several) {
            return several.values().stream().anyMatch(one -> Boolean.TRUE.equals(truth(one, offset)));
        }
        if (value == null || value == ABSENT) return ABSENT;
        if (value instanceof Boolean) return value;
        throw new QueryException(
                offset,
                "This is " + Comparison.kindOf(value) + ", not a condition. Compare it with something, as in x < 0.");
    }

    static Term not(Term term, int offset) {
        return simulation ->
                truth(term.valueIn(simulation), offset) instanceof Boolean holds ? (Object) !holds : ABSENT;
    }

    /** Returns "or" if {@code decisive} is true, and "and" if not. Both sides are read, so a mistyped name always shows. */
    static Term either(Term left, int leftOffset, boolean decisive, Term right, int rightOffset) {
        return simulation -> {
            Object a = truth(left.valueIn(simulation), leftOffset);
            Object b = truth(right.valueIn(simulation), rightOffset);
            if (a.equals(decisive) || b.equals(decisive)) return decisive;
            return a == ABSENT || b == ABSENT ? ABSENT : (Object) !decisive;
        };
    }

    static Term arithmetic(Term left, char operator, int offset, Term right) {
        return simulation -> apply(left.valueIn(simulation), operator, offset, right.valueIn(simulation));
    }

    private static Object apply(@Nullable Object a, char operator, int offset, @Nullable Object b) {
        if (a instanceof Term.Each && b instanceof Term.Each) {
            throw new QueryException(offset, "Only one side of " + operator + " may have a [*].");
        }
        if (a instanceof Term.Each || b instanceof Term.Each) {
            List<@Nullable Object> results = new ArrayList<>();
            for (Object one : Comparison.each(a)) {
                for (Object other : Comparison.each(b)) results.add(apply(one, operator, offset, other));
            }
            return new Term.Each(results);
        }
        if (a == null || b == null || a == ABSENT || b == ABSENT) return ABSENT;
        if (!(a instanceof Number x && b instanceof Number y)) {
            throw new QueryException(
                    offset, operator + " needs numbers, not " + Comparison.kindOf(a instanceof Number ? b : a) + ".");
        }
        if (operator != '/' && Comparison.isWhole(x) && Comparison.isWhole(y)) {
            return switch (operator) {
                case '+' -> x.longValue() + y.longValue();
                case '-' -> x.longValue() - y.longValue();
                default -> x.longValue() * y.longValue();
            };
        }
        double result = switch (operator) {
            case '+' -> x.doubleValue() + y.doubleValue();
            case '-' -> x.doubleValue() - y.doubleValue();
            case '*' -> x.doubleValue() * y.doubleValue();
            default -> x.doubleValue() / y.doubleValue();
        };
        if (x instanceof Float || y instanceof Float) return (float) result;
        return result;
    }
}
