package dev.tickwork.online.internal.hub;

import dev.tickwork.match.RoomCodes;
import java.util.random.RandomGenerator;

/** Draws the codes of new rooms. */
final class NewCodes {
    /** No two of these look alike or rhyme, bar the odd digit, and with no vowels they spell no words. */
    private static final String ALPHABET = "CFHJLMQRWXY345679";

    private NewCodes() {}

    static String draw(RandomGenerator random) {
        char[] code = new char[RoomCodes.LENGTH];
        for (int i = 0; i < RoomCodes.LENGTH; i++) {
            code[i] = ALPHABET.charAt(random.nextInt(ALPHABET.length()));
        }
        return new String(code);
    }
}
