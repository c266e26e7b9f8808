package dev.tickwork.memory;

/**
 * A {@link Container} that knows when it has changed. While its revision stays the same, a snapshot and a check do not
 * call {@link #writeState}, and a restore that would change nothing does not call {@link #readState}. The objects that
 * it wrote are still followed by themselves, so a big container can be made of parts that each have a revision.
 *
 * <p>Implementing this changes no hash, no check and no stored bytes.
 */
public interface Revised extends Container {
    /**
     * Returns a count that goes up whenever what {@link #writeState} writes may have changed, in {@link #readState} too.
     * It is no part of the state: never write it, and never set it back.
     */
    long stateRevision();
}
