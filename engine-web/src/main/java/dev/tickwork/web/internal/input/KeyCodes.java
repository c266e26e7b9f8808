package dev.tickwork.web.internal.input;

import dev.tickwork.input.Key;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys by {@code KeyboardEvent.code}, which like {@link Key} names a place on a US keyboard. */
final class KeyCodes {
    private static final Map<String, Key> KEYS = new HashMap<>();

    static {
        for (Key key : Key.values()) KEYS.put(codeOf(key), key);
    }

    private KeyCodes() {}

    static @Nullable Key keyOf(String code) {
        return KEYS.get(code);
    }

    private static String codeOf(Key key) {
        String name = key.name();
        return switch (key) {
            case LEFT, RIGHT, UP, DOWN -> "Arrow" + joined(name);
            case LEFT_SUPER -> "MetaLeft";
            case RIGHT_SUPER -> "MetaRight";
            case MENU -> "ContextMenu";
            case APOSTROPHE -> "Quote";
            case GRAVE_ACCENT -> "Backquote";
            case WORLD_1 -> "IntlBackslash";
            case WORLD_2 -> "IntlRo";
            default -> {
                if (name.length() == 1) yield "Key" + name;
                if (name.startsWith("LEFT_")) yield joined(name.replace("LEFT_", "")) + "Left";
                if (name.startsWith("RIGHT_")) yield joined(name.replace("RIGHT_", "")) + "Right";
                yield joined(name.replace("KP_", "NUMPAD_"));
            }
        };
    }

    /** Turns PAGE_UP into PageUp. */
    private static String joined(String name) {
        StringBuilder code = new StringBuilder();
        for (String word : name.split("_", -1)) {
            code.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return code.toString();
    }
}
