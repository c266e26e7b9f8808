package dev.tickwork.input;

/**
 * What a keystroke asks of a text field or a list. {@link Typing} has already applied the system's own shortcuts.
 *
 * <p>A later release may add more, so give a {@code switch} a default.
 */
public enum Edit {
    /** Insert {@link Typing#codePoint}. Pasted text arrives this way too. */
    CHARACTER,
    LEFT,
    RIGHT,
    UP,
    DOWN,
    WORD_LEFT,
    WORD_RIGHT,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    BACKSPACE,
    DELETE,
    BACKSPACE_WORD,
    DELETE_WORD,
    SELECT_ALL,
    /** Remove the selection, which is already on the clipboard. */
    CUT,
    ENTER,
    TAB,
    ESCAPE
}
