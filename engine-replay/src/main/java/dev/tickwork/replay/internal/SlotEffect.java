package dev.tickwork.replay.internal;

import dev.tickwork.core.Effect;

/** A step's request to the save slots. */
public record SlotEffect(Action action, String slot) implements Effect {
    /** What to do with the slot. */
    public enum Action {
        SAVE,
        LOAD,
        DELETE
    }

    @Override
    public boolean waitsForConfirmation() {
        return true;
    }
}
