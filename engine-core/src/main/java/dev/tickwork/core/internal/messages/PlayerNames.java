package dev.tickwork.core.internal.messages;

import dev.tickwork.core.Config;
import java.util.Arrays;

/** What a player may be called. The rules name code points, since Unicode's tables differ between platforms. */
public final class PlayerNames {
    private static final int MAX_LENGTH = 32;
    private static final String[] NAMELESS = new String[Config.MAX_SEATS];

    static {
        Arrays.setAll(NAMELESS, seat -> "Player " + (seat + 1));
    }

    private PlayerNames() {}

    /** Returns what a seat is called while its player has no name. */
    public static String nameless(int seat) {
        return NAMELESS[seat];
    }

    /** Returns the first 32 characters that can stand in a line of text, without spaces around them. */
    public static String clean(String name) {
        StringBuilder kept = new StringBuilder();
        int length = 0;
        for (int i = 0; i < name.length() && length < MAX_LENGTH; ) {
            int letter = name.codePointAt(i);
            i += Character.charCount(letter);
            if (fitsInALine(letter) && (letter != ' ' || length > 0)) {
                kept.appendCodePoint(letter);
                length++;
            }
        }
        return kept.toString().trim();
    }

    private static boolean fitsInALine(int letter) {
        boolean control = letter < 0x20 || (letter >= 0x7F && letter <= 0x9F);
        boolean breaksOrTurnsText = (letter >= 0x2028 && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
        boolean halfOfAPair = letter >= Character.MIN_SURROGATE && letter <= Character.MAX_SURROGATE;
        return !control && !breaksOrTurnsText && !halfOfAPair;
    }
}
