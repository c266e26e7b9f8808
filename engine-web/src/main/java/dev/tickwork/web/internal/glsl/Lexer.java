package dev.tickwork.web.internal.glsl;

import java.util.ArrayList;
import java.util.List;

/** Cuts GLSL into tokens. The last is empty, and holds whatever follows the code. */
final class Lexer {
    private static final List<String> LONG_OPERATORS = List.of(
            "<<=", ">>=", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "^^", "+=", "-=", "*=", "/=",
            "%=", "&=", "|=", "^=");

    /** What follows the # of each directive. */
    final List<String> directives = new ArrayList<>();

    final List<Token> tokens = new ArrayList<>();

    private final String source;

    Lexer(String source) {
        this.source = source;
        for (int at = 0; ; ) {
            int start = endOfGap(at);
            int end = start == source.length() ? start : endOfToken(start);
            tokens.add(new Token(source.substring(at, start), source.substring(start, end)));
            if (start == end) return;
            at = end;
        }
    }

    private int endOfGap(int from) {
        int at = from;
        while (at < source.length()) {
            if (source.charAt(at) <= ' ') {
                at++;
            } else if (source.startsWith("/*", at)) {
                at = after("*/", at + 2);
            } else if (source.startsWith("//", at)) {
                at = after("\n", at);
            } else if (source.charAt(at) == '#') {
                int start = at + 1;
                do {
                    at = after("\n", at);
                } while (at < source.length() && source.startsWith("\\\n", at - 2));
                directives.add(source.substring(start, at).replace("\\\n", "").replace('#', '?'));
            } else {
                break;
            }
        }
        return at;
    }

    private int after(String end, int from) {
        int found = source.indexOf(end, from);
        return found < 0 ? source.length() : found + end.length();
    }

    private int endOfToken(int start) {
        boolean number = Character.isDigit(at(start)) || (at(start) == '.' && Character.isDigit(at(start + 1)));
        boolean decimal = number && at(start + 1) != 'x' && at(start + 1) != 'X';
        int end = start;
        while (Character.isLetterOrDigit(at(end)) || at(end) == '_' || (number && at(end) == '.')) {
            boolean signedExponent = decimal && "eE".indexOf(at(end)) >= 0 && "+-".indexOf(at(end + 1)) >= 0;
            end += signedExponent ? 2 : 1;
        }
        if (end > start) return end;
        for (String operator : LONG_OPERATORS) {
            if (source.startsWith(operator, start)) return start + operator.length();
        }
        return start + 1;
    }

    private char at(int index) {
        return index < source.length() ? source.charAt(index) : ' ';
    }
}
