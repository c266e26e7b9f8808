package dev.tickwork.web.internal.glsl;

import java.util.List;

/** A place among a shader's tokens. */
final class Cursor {
    private static final int MAX_NESTING = 200;

    private final List<Token> tokens;
    private int at;
    private int depth;

    Cursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(at + ahead, tokens.size() - 1));
    }

    boolean isAtEnd() {
        return at == tokens.size() - 1;
    }

    Token next() {
        if (isAtEnd()) throw new Untranslatable();
        return tokens.get(at++);
    }

    Token previous() {
        return tokens.get(at - 1);
    }

    /** Passes the next token if it is this one. */
    boolean take(String text) {
        boolean found = peek(0).is(text);
        if (found) at++;
        return found;
    }

    void expect(String text) {
        if (!take(text)) throw new Untranslatable();
    }

    /** Counts a level of recursion, since a full stack is nothing that a browser recovers from. */
    void enter() {
        if (++depth > MAX_NESTING) throw new Untranslatable();
    }

    void leave() {
        depth--;
    }
}
