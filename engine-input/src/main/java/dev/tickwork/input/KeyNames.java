package dev.tickwork.input;

import org.jspecify.annotations.Nullable;

/** What the player's layout prints on each key. */
final class KeyNames {
    private final @Nullable String[] printed = new String[Controls.FIRST_MOUSE];

    String get(Key key) {
        String name = printed[Controls.index(key)];
        return name != null ? name : key.displayName();
    }

    void set(Key key, @Nullable String character) {
        // Every layout prints the digits on their keys, even where they need Shift. The keypad's names say where it is.
        if (key.name().startsWith("DIGIT_") || key.name().startsWith("KP_")) return;
        printed[Controls.index(key)] = character == null || character.isBlank() ? null : capital(character);
    }

    /** Only a letter that has a capital of its own gets one: ß and µ stay as they are printed. */
    private static String capital(String character) {
        char first = character.charAt(0);
        char upper = Character.toUpperCase(first);
        return character.length() == 1 && Character.toLowerCase(upper) == first ? String.valueOf(upper) : character;
    }
}
