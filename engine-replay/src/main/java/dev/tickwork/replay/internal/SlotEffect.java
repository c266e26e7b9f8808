package dev.tickwork.replay.internal;

import dev.tickwork.core.spi.Irreversible;

/** A step's request to the save slots. */
public record SlotEffect(Action action, String slot) implements Irreversible {
    /** What to do with the slot. */
    public enum Action {
        SAVE,
        LOAD,
        DELETE
    }
}
