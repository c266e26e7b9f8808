package dev.tickwork.samples.web.bits;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Every operator and cast of every primitive type: on variables, by a constant, and on constants that TeaVM folds. */
final class Operators {
    private static final List<String> TYPES = List.of("byte", "short", "char", "int", "long", "float", "double");
    private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");
    private static final List<String> BITWISE = List.of("&", "|", "^", "<<", ">>", ">>>");
    private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");
    private static final Map<String, List<String>> CONSTANTS = Map.of(
            "int", List.of("0", "-1", "7", "33", "Integer.MIN_VALUE"),
            "long", List.of("0L", "-1L", "7L", "65L", "Long.MIN_VALUE"),
            "float", List.of("0f", "-0f", "-1f", "0.1f", "1e30f", "Float.NaN", "Float.NEGATIVE_INFINITY"),
            "double", List.of("0d", "-0d", "-1d", "0.1", "1e300", "Double.NaN", "Double.NEGATIVE_INFINITY"));

    private final List<Operation> all = new ArrayList<>();

    private Operators() {}

    static List<Operation> all() {
        Operators operators = new Operators();
        TYPES.forEach(operators::add);
        return operators.all;
    }

    private void add(String type) {
        boolean whole = !type.equals("float") && !type.equals("double");
        List<String> binary = new ArrayList<>();
        ARITHMETIC.forEach(operator -> binary.add("a " + operator + " b"));
        if (whole) BITWISE.forEach(operator -> binary.add("a " + operator + " b"));
        for (String operator : COMPARISONS)
            binary.addAll(List.of("a " + operator + " b", "!(a " + operator + " b) ? 3 : 5"));
        List<String> unary = new ArrayList<>(List.of("-a", "++a", "--a", "-(-a)"));
        if (whole) unary.add("~a");
        TYPES.forEach(target -> unary.add("(" + target + ") a"));

        String a = type + " a = " + Arguments.of(type) + "; ";
        String b = type + " b = " + Arguments.of(type) + "; ";
        unary.forEach(use -> add(type + ": " + use, Operation.NUMERIC, a + "return " + use + ";"));
        List<String> constants = CONSTANTS.get(type);
        if (constants == null) {
            for (String use : List.of("a += b", "a *= b", "a /= b", "a %= b", "a >>>= b", "a *= 1.5f")) {
                add(type + ": " + use, Operation.NUMERIC, a + b + "return " + use + ";");
            }
            return;
        }
        for (String use : binary) {
            add(type + ": " + use, Operation.NUMERIC, a + b + "return " + use + ";");
            List<String> withEach = constants.stream()
                    .map(value -> type + " b = " + value + "; return " + use + ";")
                    .toList();
            add(type + ": " + use + " with constant b of " + constants, Operation.NUMERIC, a + choice(withEach));
            List<String> pairs = constants.stream()
                    .flatMap(value -> withEach.stream().map(rest -> type + " a = " + value + "; " + rest))
                    .toList();
            add(type + ": " + use + " folded, in pairs of " + constants, pairs.size(), choice(pairs));
        }
        for (String use : unary) {
            List<String> each = constants.stream()
                    .map(value -> type + " a = " + value + "; return " + use + ";")
                    .toList();
            add(type + ": " + use + " folded, of " + constants, each.size(), choice(each));
        }
        add(type + ": a * b + a, unfused", Operation.NUMERIC, a + b + "return a * b + a;");
    }

    /** The variables are not final, so javac leaves their folding to TeaVM. */
    private static String choice(List<String> branches) {
        int[] number = {0};
        return branches.stream()
                .map(branch -> "case " + number[0]++ + ": {" + branch + "}")
                .collect(Collectors.joining(
                        " ", "switch (o.choice(" + branches.size() + ")) {", " default: return null;}"));
    }

    private void add(String name, int cases, String code) {
        all.add(new Operation(name, cases, code));
    }
}
