package dev.tickwork.tools.internal.inspect.query;

import dev.tickwork.memory.StateTree;
import dev.tickwork.tools.internal.inspect.state.Browser;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads expressions by recursive descent, from the loosest operator to the tightest. */
final class Parser {
    private static final int MAX_DEPTH = 32;
    private static final Pattern NAME = Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");
    private static final Pattern NUMBER = Pattern.compile("(\\d+(\\.\\d+)?|\\.\\d+)([eE][-+]?\\d+)?f?");
    private static final Pattern TEXT = Pattern.compile("\"[^\"]*\"|'[^']*'");
    private static final Pattern KEY = Pattern.compile("\\*|[-#]?[\\w.$]+");
    private static final Pattern OR = Pattern.compile("\\|\\||or\\b");
    private static final Pattern AND = Pattern.compile("&&|and\\b");
    private static final Pattern NOT = Pattern.compile("!(?!=)|not\\b");
    private static final Pattern COMPARISON = Pattern.compile("[=!<>]=|[<>=]");
    private static final Pattern SUM = Pattern.compile("[-+]");
    private static final Pattern PRODUCT = Pattern.compile("[*/]");

    private final String text;
    private final Browser browser = new Browser();
    private List<FieldPath> paths = new ArrayList<>();
    private int at;
    private int depth;

    Parser(String text) {
        if (text.length() > Expression.MAX_LENGTH) {
            throw new QueryException(
                    Expression.MAX_LENGTH, "It is longer than " + Expression.MAX_LENGTH + " characters.");
        }
        this.text = text;
    }

    List<Expression> expressions(boolean several) {
        List<Expression> expressions = new ArrayList<>();
        do {
            paths = new ArrayList<>();
            int start = skipSpaces();
            Term term = or();
            expressions.add(new Expression(text.substring(start, at).strip(), start, term, paths, browser));
        } while (several && take(","));
        if (skipSpaces() < text.length()) throw expected("an operator, such as < or \"and\"");
        return expressions;
    }

    private Term or() {
        int start = skipSpaces();
        Term term = and();
        while (take(OR) != null) {
            int next = skipSpaces();
            term = Operators.either(term, start, true, and(), next);
        }
        return term;
    }

    private Term and() {
        int start = skipSpaces();
        Term term = not();
        while (take(AND) != null) {
            int next = skipSpaces();
            term = Operators.either(term, start, false, not(), next);
        }
        return term;
    }

    private Term not() {
        if (take(NOT) == null) return comparison();
        int start = skipSpaces();
        return Operators.not(nested(this::not), start);
    }

    private Term comparison() {
        Term left = sum();
        int offset = skipSpaces();
        String operator = take(COMPARISON);
        if (operator == null) return left;
        Term whole = new Comparison(left, operator.equals("=") ? "==" : operator, offset, sum());
        int after = skipSpaces();
        if (take(COMPARISON) != null) throw new QueryException(after, "Join two comparisons with \"and\".");
        return whole;
    }

    private Term sum() {
        return chain(SUM, () -> chain(PRODUCT, this::operand));
    }

    private Term chain(Pattern operators, Supplier<Term> part) {
        Term term = part.get();
        for (String operator; (operator = take(operators)) != null; ) {
            term = Operators.arithmetic(term, operator.charAt(0), at - 1, part.get());
        }
        return term;
    }

    private Term operand() {
        int start = skipSpaces();
        if (take("-")) return Operators.arithmetic(simulation -> 0L, '-', start, nested(this::operand));
        if (take("(")) {
            Term inner = nested(this::or);
            if (!take(")")) throw expected("a closing )");
            return inner;
        }
        String number = take(NUMBER);
        if (number != null) return constant(numberOf(number, start));
        String quoted = quoted();
        if (quoted != null) return constant(quoted);
        String name = take(NAME);
        if (name == null) throw expected("a field, a number or a text in quotes");
        return switch (name) {
            case "true" -> constant(true);
            case "false" -> constant(false);
            case "null" -> constant(null);
            case "NaN" -> constant(Double.NaN);
            case "Infinity" -> constant(Double.POSITIVE_INFINITY);
            default -> path(new FieldPath.Step("." + name, start));
        };
    }

    private static Term constant(@Nullable Object value) {
        return simulation -> value;
    }

    private static Number numberOf(String digits, int offset) {
        try {
            if (digits.chars().allMatch(Character::isDigit)) return Long.valueOf(digits);
            return Double.valueOf(digits);
        } catch (NumberFormatException tooLong) {
            throw new QueryException(offset, "This number is too large.");
        }
    }

    private @Nullable String quoted() {
        String quoted = take(TEXT);
        if (quoted != null) return quoted.substring(1, quoted.length() - 1);
        int start = at;
        if (take("\"") || take("'")) throw new QueryException(start, "This text has no closing quote.");
        return null;
    }

    private Term path(FieldPath.Step first) {
        List<FieldPath.Step> steps = new ArrayList<>(List.of(first));
        while (true) {
            take("()"); // People write hero.x() and ghosts.size(), as they do in Java.
            if (take(".")) {
                int start = skipSpaces();
                String name = take(NAME);
                if (name == null) throw expected("a field's name");
                steps.add(new FieldPath.Step("." + name, start));
            } else if (take("[")) {
                do {
                    steps.add(key());
                } while (take(","));
                if (!take("]")) throw expected("a closing ]");
            } else if (take("(")) {
                throw new QueryException(at - 1, "Only fields can be read, not methods. An item is written list[0].");
            } else {
                FieldPath path = new FieldPath(browser, steps);
                paths.add(path);
                return path;
            }
        }
    }

    private FieldPath.Step key() {
        int start = skipSpaces();
        String quoted = quoted();
        String key = quoted != null ? StateTree.show(quoted) : take(KEY);
        if (key == null) throw expected("a number, a key or *");
        return new FieldPath.Step("[" + key + "]", start);
    }

    private Term nested(Supplier<Term> part) {
        if (++depth > MAX_DEPTH) throw new QueryException(at, "It is nested more than " + MAX_DEPTH + " deep.");
        Term term = part.get();
        depth--;
        return term;
    }

    private int skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) at++;
        return at;
    }

    private boolean take(String symbol) {
        boolean there = text.startsWith(symbol, skipSpaces());
        if (there) at += symbol.length();
        return there;
    }

    private @Nullable String take(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(skipSpaces(), text.length());
        if (!matcher.lookingAt()) return null;
        at = matcher.end();
        return matcher.group();
    }

    private QueryException expected(String what) {
        return new QueryException(at, "Expected " + what + (at == text.length() ? " at the end." : " here."));
    }
}
