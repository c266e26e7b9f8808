package dev.tickwork.input;

/**
 * A part of a gamepad, in the Xbox layout. LEFT, RIGHT, UP and DOWN are the d-pad, STICK is the left stick, AIM is the
 * right stick, and THUMB is a stick pressed in. Sticks and triggers give an action a strength between 0 and 1.
 */
public enum Pad implements Control {
    A,
    B,
    X,
    Y,
    LEFT_BUMPER,
    RIGHT_BUMPER,
    LEFT_TRIGGER,
    RIGHT_TRIGGER,
    BACK,
    START,
    LEFT_THUMB,
    RIGHT_THUMB,
    LEFT,
    RIGHT,
    UP,
    DOWN,
    STICK_LEFT,
    STICK_RIGHT,
    STICK_UP,
    STICK_DOWN,
    AIM_LEFT,
    AIM_RIGHT,
    AIM_UP,
    AIM_DOWN;

    private final String id = ControlNames.id("pad", name());
    private final String displayName = "Pad " + ControlNames.words(name());

    @Override
    public String id() {
        return id;
    }

    @Override
    public String displayName() {
        return displayName;
    }
}
