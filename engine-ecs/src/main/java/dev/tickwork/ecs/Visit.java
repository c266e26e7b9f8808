package dev.tickwork.ecs;

import org.jspecify.annotations.Nullable;

/**
 * The entity that a loop has just reached. It is alive and has what the query requires, so the loop's body can get the
 * first few of those components with no look-up and no check.
 */
final class Visit {
    /** A type that no caller can name. */
    private enum Unused {}

    private final Column unused = new ObjectColumn<>(Unused.class);
    private Column first = unused;
    private Column second = unused;
    private Column third = unused;
    private long entity;

    /** Negative when there is no visit. */
    private int slot = -1;

    /** Takes the required columns of the query whose matches will be visited from now on. */
    void expect(Column[] required, int count) {
        end();
        // Nested loops come here often, and storing a reference costs a write barrier.
        if (count > 0 && first != required[0]) first = required[0];
        if (count > 1 && second != required[1]) second = required[1];
        if (count > 2 && third != required[2]) third = required[2];
        if (count < 1 && first != unused) first = unused;
        if (count < 2 && second != unused) second = unused;
        if (count < 3 && third != unused) third = unused;
    }

    long begin(long entity, int slot) {
        this.entity = entity;
        this.slot = slot;
        return entity;
    }

    /** Must be called whenever an entity may have lost a component. */
    void end() {
        slot = -1;
    }

    /** Returns the component, or null if it has to be looked up. */
    <T> @Nullable T get(long wanted, Class<T> type) {
        if (wanted != entity || slot < 0) return null;
        if (type == first.type) return first.<T>ofObjects().get(slot);
        if (type == second.type) return second.<T>ofObjects().get(slot);
        return type == third.type ? third.<T>ofObjects().get(slot) : null;
    }
}
