package dev.tickwork.ui.internal.screen;

/** What a widget is. */
public enum Kind {
    PANEL,
    COLUMN,
    ROW,
    GRID,
    LIST,
    CARD,
    TAB_BAR,
    LABEL,
    HEADING,
    IMAGE,
    CUSTOM,
    BAR,
    SPACE,
    BUTTON,
    TAB,
    TOGGLE,
    SLIDER,
    CHOICE,
    FIELD,
    SLOT;

    /** Returns whether a player can work it. */
    public boolean isControl() {
        return switch (this) {
            case CARD, BUTTON, TAB, TOGGLE, SLIDER, CHOICE, FIELD, SLOT -> true;
            default -> false;
        };
    }

    /** Returns whether it keeps its own size where there is room to spare. */
    boolean isRigid() {
        return this == IMAGE || this == CUSTOM || this == SLOT;
    }

    boolean scrolls() {
        return this == PANEL || this == LIST;
    }
}
