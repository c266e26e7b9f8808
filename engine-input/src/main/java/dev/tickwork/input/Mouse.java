package dev.tickwork.input;

/** A mouse button or a direction of the wheel. Each notch of the wheel is a press and a release at once. */
public enum Mouse implements Control {
    LEFT,
    RIGHT,
    MIDDLE,
    WHEEL_UP,
    WHEEL_DOWN,
    /** The side button that a browser takes for "back". */
    BACK,
    /** The side button that a browser takes for "forward". */
    FORWARD,
    BUTTON_6,
    BUTTON_7,
    BUTTON_8;

    private final String id = ControlNames.id("mouse", name());
    private final String displayName = "Mouse " + ControlNames.words(name());

    @Override
    public String id() {
        return id;
    }

    @Override
    public String displayName() {
        return displayName;
    }
}
