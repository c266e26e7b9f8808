package dev.tickwork.input;

import java.util.Locale;

/** Spells a control's id and display name from the name of its constant. */
final class ControlNames {
    private ControlNames() {}

    static String id(String device, String constant) {
        return device + "." + constant.toLowerCase(Locale.ROOT);
    }

    /** Turns LEFT_SHIFT into "Left Shift". */
    static String words(String constant) {
        char[] letters = constant.replace('_', ' ').toCharArray();
        for (int i = 1; i < letters.length; i++) {
            if (letters[i - 1] != ' ') {
                letters[i] = Character.toLowerCase(letters[i]);
            }
        }
        return new String(letters);
    }
}
