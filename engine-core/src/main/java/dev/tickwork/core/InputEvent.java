package dev.tickwork.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player pressed or released an action. The engine raises these, ahead of those that the step raises. */
public final class InputEvent {
    private int seat;
    private @Nullable Enum<?> action;
    private boolean pressed;

    InputEvent() {}

    InputEvent set(int seat, Enum<?> action, boolean pressed) {
        this.seat = seat;
        this.action = action;
        this.pressed = pressed;
        return this;
    }

    public int seat() {
        return seat;
    }

    public Enum<?> action() {
        return Objects.requireNonNull(action);
    }

    /** Returns true for a press and false for a release. */
    public boolean pressed() {
        return pressed;
    }

    @Override
    public String toString() {
        return "Input(seat " + seat + (pressed ? " pressed " : " released ") + action + ")";
    }
}
