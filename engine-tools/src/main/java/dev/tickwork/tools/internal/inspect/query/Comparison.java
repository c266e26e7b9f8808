package dev.tickwork.tools.internal.inspect.query;

import static dev.tickwork.tools.internal.inspect.state.Browser.ABSENT;

import dev.tickwork.core.Simulation;
import dev.tickwork.memory.Handle;
import dev.tickwork.memory.StateTree;
import dev.tickwork.tools.internal.inspect.state.Browser;
import dev.tickwork.tools.internal.inspect.state.Members;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two values. With several on a side, it holds if it does for any of them. */
record Comparison(Term left, String operator, int offset, Term right) implements Term {
    @Override
    public @Nullable Object valueIn(Simulation simulation) {
        Object a = left.valueIn(simulation);
        Object b = right.valueIn(simulation);
        if (!(a instanceof Each || b instanceof Each)) return compare(a, b);
        for (Object one : each(a)) {
            for (Object other : each(b)) {
                if (Boolean.TRUE.equals(compare(one, other))) return true;
            }
        }
        return false;
    }

    static List<@Nullable Object> each(@Nullable Object value) {
        return value instanceof Each several ? several.values() : Collections.singletonList(value);
    }

    private Object compare(@Nullable Object leftValue, @Nullable Object rightValue) {
        Object a = beside(left, leftValue, right, rightValue);
        Object b = beside(right, rightValue, left, leftValue);
        if (a == ABSENT || b == ABSENT) return ABSENT;
        if (a == null || b == null) return isEquality() ? (Object) holds(a == null && b == null ? 0 : 1) : ABSENT;
        if (a instanceof Number x && b instanceof Number y) return compareNumbers(x, y);
        if (a instanceof Enum<?> x && b instanceof Enum<?> y && x.getDeclaringClass() == y.getDeclaringClass()) {
            List<String> names = namesOf(x.getDeclaringClass());
            return holds(names.indexOf(x.name()) - names.indexOf(y.name()));
        }
        if (isText(a) && isText(b)) return holds(textOf(a).compareTo(textOf(b)));
        if (isEquality() && a instanceof Boolean && b instanceof Boolean) return holds(a.equals(b) ? 0 : 1);
        if (isEquality() && !Browser.isLeaf(a) && !Browser.isLeaf(b)) return holds(a.equals(b) ? 0 : 1);
        throw new QueryException(offset, operator + " cannot compare " + kindOf(a) + " with " + kindOf(b) + ".");
    }

    /** A word or a text beside an enum is one of its constants, and a word beside {@code scene} is a scene's name. */
    private @Nullable Object beside(Term term, @Nullable Object value, Term otherTerm, @Nullable Object other) {
        Class<?> type = other instanceof Enum<?> constant ? constant.getDeclaringClass() : null;
        if (type != null && value instanceof String name) return constant(type, name, offset);
        boolean isName = type != null || (otherTerm instanceof FieldPath path && path.isSceneName());
        return isName && value == ABSENT && term instanceof FieldPath word ? word.asConstant(type) : value;
    }

    static List<String> namesOf(Class<?> enumType) {
        return Stream.of(enumType.getEnumConstants())
                .map(one -> ((Enum<?>) one).name())
                .toList();
    }

    static Object constant(Class<?> enumType, String name, int offset) {
        List<String> names = namesOf(enumType);
        if (names.contains(name)) return enumType.getEnumConstants()[names.indexOf(name)];
        throw new QueryException(
                offset, enumType.getSimpleName() + " has no constant " + name + "." + NearNames.hint(name, names));
    }

    /** A float is compared as a float, so that {@code speed == 0.1} can hold. NaN equals NaN, so that one can be sought. */
    private boolean compareNumbers(Number a, Number b) {
        if (isWhole(a) && isWhole(b)) return holds(Long.compare(a.longValue(), b.longValue()));
        boolean narrow = a instanceof Float || b instanceof Float;
        double x = narrow ? a.floatValue() : a.doubleValue();
        double y = narrow ? b.floatValue() : b.doubleValue();
        if (Double.isNaN(x) || Double.isNaN(y)) return isEquality() && holds(Double.compare(x, y));
        return holds(x == y ? 0 : Double.compare(x, y));
    }

    static boolean isWhole(Number number) {
        return !(number instanceof Float || number instanceof Double);
    }

    private boolean isEquality() {
        return operator.equals("==") || operator.equals("!=");
    }

    private boolean holds(int order) {
        return switch (operator) {
            case "==" -> order == 0;
            case "!=" -> order != 0;
            case "<" -> order < 0;
            case "<=" -> order <= 0;
            case ">" -> order > 0;
            default -> order >= 0;
        };
    }

    private static boolean isText(Object value) {
        return value instanceof CharSequence || value instanceof Character || value instanceof Handle;
    }

    private static String textOf(Object value) {
        return value instanceof Handle handle ? handle.name() : value.toString();
    }

    static String kindOf(@Nullable Object value) {
        if (value == null) return "null";
        if (value instanceof Number) return "a number";
        if (value instanceof Boolean) return "true or false";
        if (isText(value)) return "a text";
        if (value instanceof Each || Browser.sizeOf(value) >= 0) return "a collection";
        if (value instanceof Enum<?> constant)
            return "a constant of " + constant.getDeclaringClass().getSimpleName();
        return "an object (" + (value instanceof Members.Named named ? named.type() : StateTree.show(value)) + ")";
    }
}
