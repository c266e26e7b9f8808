package dev.tickwork.core.internal.messages;

import dev.tickwork.input.Payload;
import org.jspecify.annotations.Nullable;

/**
 * The last few messages that can never change, with their payloads. A rollback repeats a message many times, and a
 * player picks the same card again and again, and neither should make garbage.
 *
 * <p>Simulations on several threads may share this without a lock. An entry is immutable, and a race can only lose one.
 */
final class RecentMessages {
    private static final int SIZE = 16;

    /** {@code sent} is the object that was encoded, and {@code read} is what a step gets. */
    private record Entry(@Nullable Record sent, Payload payload, Record read) {}

    private final @Nullable Entry[] entries = new Entry[SIZE];
    private int oldest;

    void add(@Nullable Record sent, Payload payload, Record read) {
        int index = oldest;
        entries[index] = new Entry(sent, payload, read);
        oldest = (index + 1) % SIZE;
    }

    /** Finds the very same object, since a record's own {@code equals} may ignore a component. */
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Payload payloadOf(Record message) {
        for (Entry entry : entries) {
            if (entry != null && entry.sent() == message) return entry.payload();
        }
        return null;
    }

    @Nullable
    Record messageIn(Payload payload) {
        for (Entry entry : entries) {
            if (entry != null && entry.payload().equals(payload)) return entry.read();
        }
        return null;
    }
}
