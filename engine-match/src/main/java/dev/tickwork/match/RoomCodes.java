package dev.tickwork.match;

import java.util.random.RandomGenerator;

/** The codes by which friends find a room. */
public final class RoomCodes {
    public static final int LENGTH = 6;

    /** No two of these look alike or rhyme, bar the odd digit, and with no vowels they spell no words. */
    private static final String ALPHABET = "CFHJLMQRWXY345679";

    private RoomCodes() {}

    public static String draw(RandomGenerator random) {
        char[] code = new char[LENGTH];
        for (int i = 0; i < LENGTH; i++) {
            code[i] = ALPHABET.charAt(random.nextInt(ALPHABET.length()));
        }
        return new String(code);
    }

    /** Returns a code as a player typed it, in capitals and without spaces or dashes. */
    public static String tidy(String typed) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < typed.length(); i++) {
            char c = typed.charAt(i);
            if (c != '-' && !Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
                code.append(Character.toUpperCase(c));
            }
        }
        return code.toString();
    }
}
