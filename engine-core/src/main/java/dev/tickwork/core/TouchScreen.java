package dev.tickwork.core;

/** What a touch screen shows of a game's controls. {@link Tickwork#with} takes it. */
public enum TouchScreen implements Feature {
    /** Sticks and buttons that are made from the first seat's bindings. This is the default. */
    STICKS_AND_BUTTONS,

    /** None of those, for a game that is played by pointing. The engine's own buttons, such as Menu, stay. */
    POINTER_ONLY
}
