package dev.tickwork.web.internal.glsl;

/** A word, a number or an operator, with the blanks, comments and directives before it. */
final class Token {
    final String text;
    final String gap;
    /** What the translation has in its place. */
    String output;

    Token(String gap, String text) {
        this.gap = gap;
        this.text = text;
        output = text;
    }

    boolean is(String other) {
        return text.equals(other);
    }

    boolean isWord() {
        return !text.isEmpty() && (Character.isLetter(text.charAt(0)) || text.charAt(0) == '_');
    }

    boolean isNumber() {
        return !text.isEmpty() && Character.isDigit(text.charAt(text.length() > 1 && text.charAt(0) == '.' ? 1 : 0));
    }
}
