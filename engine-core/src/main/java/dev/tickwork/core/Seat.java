package dev.tickwork.core;

import dev.tickwork.input.InputFrame;

/** One player's input for one tick. Actions are the constants of the enum that the game binds. */
@SuppressWarnings("EnumOrdinal") // An action's ordinal is its place in an input frame.
public final class Seat {
    private final int index;
    private final InputFrame now = new InputFrame();
    private final InputFrame before = new InputFrame();

    Seat(int index) {
        this.index = index;
    }

    void show(InputFrame before, InputFrame now) {
        this.before.copyFrom(before);
        this.now.copyFrom(now);
    }

    long changedActions() {
        return before.actions() ^ now.actions();
    }

    public int index() {
        return index;
    }

    /** Returns whether a player has this seat. */
    public boolean isPresent() {
        return now.isPresent();
    }

    /** Returns whether a player took this seat on this tick. */
    public boolean joined() {
        return now.isPresent() && !before.isPresent();
    }

    /** Returns whether the player left on this tick. */
    public boolean left() {
        return !now.isPresent() && before.isPresent();
    }

    public boolean isDown(Enum<?> action) {
        return now.isDown(action.ordinal());
    }

    /** Returns whether {@code action} went down on this tick. */
    public boolean pressed(Enum<?> action) {
        return isDown(action) && !before.isDown(action.ordinal());
    }

    /** Returns whether {@code action} came up on this tick. */
    public boolean released(Enum<?> action) {
        return !isDown(action) && before.isDown(action.ordinal());
    }

    /** Returns how hard {@code action} is held: 0 or 1 for a key, and anything between for a stick or trigger. */
    public float strength(Enum<?> action) {
        return now.strength(action.ordinal());
    }

    /** Returns the balance of two opposite actions, from -1 to 1. */
    public float axis(Enum<?> negative, Enum<?> positive) {
        return strength(positive) - strength(negative);
    }

    /** Returns the pointer's x in world pixels. */
    public float pointerX() {
        return now.pointerX();
    }

    /** Returns the pointer's y in world pixels. */
    public float pointerY() {
        return now.pointerY();
    }

    /** Returns whether the pointer is at another place in the world than a tick ago. */
    public boolean pointerMoved() {
        return now.pointerX() != before.pointerX() || now.pointerY() != before.pointerY();
    }

    /** Returns the one-off command sent with {@link View#command}, or 0 if this tick has none. */
    public int command() {
        return now.command();
    }
}
