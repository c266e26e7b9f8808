package dev.tickwork.ui.internal.language;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;

/** CLDR's rules for whole numbers, written as {@code one: i = 1 and v = 0; few: n % 100 = 3..10,12 or n = 0}. */
record PluralRules(List<Rule> rules) {
    record Rule(String category, LongPredicate applies) {}

    static PluralRules parse(String rules) {
        return new PluralRules(Arrays.stream(rules.split("; ", -1))
                .filter(rule -> !rule.isEmpty())
                .map(rule -> rule.split(": ", 2))
                .map(halves -> new Rule(halves[0], condition(halves[1])))
                .toList());
    }

    String categoryOf(long count) {
        for (Rule rule : rules) {
            if (rule.applies().test(count)) return rule.category();
        }
        return "other";
    }

    private static LongPredicate condition(String text) {
        String[] either = text.split(" or ", 2);
        if (either.length == 2) return condition(either[0]).or(condition(either[1]));
        String[] both = text.split(" and ", 2);
        if (both.length == 2) return condition(both[0]).and(condition(both[1]));
        String[] sides = text.split(" !?= ", 2);
        String[] operand = sides[0].split(" % ", 2);
        long modulus = operand.length == 2 ? Long.parseLong(operand[1]) : Long.MAX_VALUE;
        // The other operands describe fractions and exponents.
        boolean isCount = operand[0].equals("n") || operand[0].equals("i");
        LongPredicate listed = ranges(sides[1]);
        LongPredicate holds = count -> listed.test(isCount ? Math.abs(count % modulus) : 0);
        return text.contains("!=") ? holds.negate() : holds;
    }

    private static LongPredicate ranges(String text) {
        String[] either = text.split(",", 2);
        if (either.length == 2) return ranges(either[0]).or(ranges(either[1]));
        String[] ends = text.split("\\.\\.", 2);
        long low = Long.parseLong(ends[0]);
        long high = Long.parseLong(ends[ends.length - 1]);
        return value -> value >= low && value <= high;
    }
}
