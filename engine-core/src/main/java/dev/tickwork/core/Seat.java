package dev.tickwork.core;

import dev.tickwork.core.internal.InputReads;
import dev.tickwork.input.InputFrame;
import org.jspecify.annotations.Nullable;

/** One player's input for one tick. Actions are the constants of the enum that the game binds. */
public final class Seat {
    /** The parts of its frame that this step has asked for, as {@link InputReads}'s bits. */
    int asked;

    private final int index;
    private final Actions actions;
    private final InputFrame now = new InputFrame();
    private final InputFrame before = new InputFrame();
    private final Occupants occupants;
    private @Nullable Record message;

    Seat(int index, Actions actions, Occupants occupants) {
        this.occupants = occupants;
        this.index = index;
        this.actions = actions;
    }

    void show(InputFrame before, InputFrame now) {
        this.before.copyFrom(before);
        this.now.copyFrom(now);
        asked = 0;
        message = isPresent() ? occupants.receive(index, joined(), now.payload()) : null;
    }

    long changedActions() {
        return before.actions() ^ now.actions();
    }

    boolean hasPointerMoved() {
        return now.pointerMovedSince(before);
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
        return now.isDown(actions.indexOf(action));
    }

    /** Returns whether {@code action} went down on this tick. */
    public boolean pressed(Enum<?> action) {
        return isDown(action) && !before.isDown(actions.indexOf(action));
    }

    /** Returns whether {@code action} came up on this tick. */
    public boolean released(Enum<?> action) {
        return !isDown(action) && before.isDown(actions.indexOf(action));
    }

    /** Returns how hard {@code action} is held: 0 or 1 for a key, and anything between for a stick or trigger. */
    public float strength(Enum<?> action) {
        asked |= InputReads.STRENGTHS;
        return now.strength(actions.indexOf(action));
    }

    /** Returns the balance of two opposite actions, from -1 to 1. */
    public float axis(Enum<?> negative, Enum<?> positive) {
        return strength(positive) - strength(negative);
    }

    /** Returns the pointer's x in world pixels. */
    public float pointerX() {
        asked |= InputReads.POINTER;
        return now.pointerX();
    }

    /** Returns the pointer's y in world pixels. */
    public float pointerY() {
        asked |= InputReads.POINTER;
        return now.pointerY();
    }

    /** Returns whether the player moved the pointer on this tick. A camera that moves under it does not count. */
    public boolean pointerMoved() {
        asked |= InputReads.POINTER_MOVED;
        return hasPointerMoved();
    }

    /** Returns the one-off command sent with {@link View#command}, or 0 if this tick has none. */
    public int command() {
        return now.command();
    }

    /**
     * Returns the message that this tick has from {@link View#send(Record)}, or null. Its type and size are checked,
     * but it may come from a stranger, so check it against the game's rules.
     */
    public @Nullable Record message() {
        return message;
    }

    /**
     * Returns the name of whoever has this seat or had it last, or "Player 1" and so on if they have none. The game must
     * ask for {@linkplain Tickwork#names names}, messages or a profile.
     */
    public String name() {
        return occupants.name(index);
    }

    /** Returns the profile that the player brought when they joined, or the last that a step stored for them. */
    public <P extends Record> P profile(Class<P> type) {
        return occupants.profile(index, type, true);
    }
}
