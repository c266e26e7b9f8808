package dev.tickwork.input;

import org.jspecify.annotations.Nullable;

/** The editing keys of macOS, and those that Windows and Linux share. */
final class Shortcuts {
    private Shortcuts() {}

    /** Returns whether a letter is a command. AltGr counts as Control and Alt on Windows, and types characters. */
    static boolean isCommand(int modifiers, boolean mac) {
        return mac ? (modifiers & Typing.SUPER) != 0 : (modifiers & (Typing.CONTROL | Typing.ALT)) == Typing.CONTROL;
    }

    static @Nullable Edit editOf(Key key, int modifiers, boolean mac) {
        boolean word = (modifiers & (mac ? Typing.ALT : Typing.CONTROL)) != 0;
        boolean line = mac && (modifiers & Typing.SUPER) != 0;
        boolean plain = (modifiers & ~Typing.SHIFT) == 0;
        return switch (key) {
            case LEFT -> line ? Edit.HOME : word ? Edit.WORD_LEFT : Edit.LEFT;
            case RIGHT -> line ? Edit.END : word ? Edit.WORD_RIGHT : Edit.RIGHT;
            case UP -> line ? Edit.HOME : Edit.UP;
            case DOWN -> line ? Edit.END : Edit.DOWN;
            case HOME -> Edit.HOME;
            case END -> Edit.END;
            case PAGE_UP -> Edit.PAGE_UP;
            case PAGE_DOWN -> Edit.PAGE_DOWN;
            case BACKSPACE -> word ? Edit.BACKSPACE_WORD : Edit.BACKSPACE;
            case DELETE -> word ? Edit.DELETE_WORD : Edit.DELETE;
            case ENTER, KP_ENTER -> Edit.ENTER;
            case TAB -> plain ? Edit.TAB : null; // The others switch windows or tabs.
            case ESCAPE -> Edit.ESCAPE;
            default -> null;
        };
    }

    /** Returns the command's letter for a key: the one printed on it, or the US one if the layout is not Latin. */
    static char letterOf(Key key, String printed, int modifiers, boolean mac) {
        if (!mac && modifiers == Typing.SHIFT && (key == Key.INSERT || key == Key.DELETE)) {
            return key == Key.INSERT ? 'V' : 'X';
        }
        if (!isCommand(modifiers, mac)) return 0;
        if (key == Key.INSERT) return 'C';
        String name = printed.length() == 1 && printed.charAt(0) < 128 ? printed : key.displayName();
        return name.length() == 1 ? name.charAt(0) : 0;
    }
}
