package dev.tickwork.core;

/** Something that a step asks each machine's view to do, such as a {@link Sound}. A step cannot read the outcome. */
public interface Effect {
    /** Returns whether this cannot be taken back, like a file write, and so waits until its tick is confirmed. */
    default boolean waitsForConfirmation() {
        return false;
    }
}
