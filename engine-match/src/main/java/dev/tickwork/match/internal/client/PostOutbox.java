package dev.tickwork.match.internal.client;

import dev.tickwork.match.internal.wire.Version2.Post;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;

/** Holds this machine's messages to the game until the room has counted them into final ticks, so that each counts once. */
final class PostOutbox {
    private final ArrayDeque<Post> underway = new ArrayDeque<>();
    private final ArrayDeque<Post> unsent = new ArrayDeque<>();
    private long used;

    /** Sends those that a lost connection left behind, and then the new ones. */
    void send(List<Post> fresh, Consumer<Post> to) {
        unsent.addAll(fresh);
        while (!unsent.isEmpty()) {
            underway.add(unsent.getFirst());
            to.accept(unsent.removeFirst());
        }
    }

    /** Takes the room's count of all that are in final ticks. */
    void used(long count) {
        for (; used < count && !underway.isEmpty(); used++) {
            underway.removeFirst();
        }
    }

    /** Starts a new connection, on which the first {@code seats} players have seats. */
    void reconnected(boolean isRemembered, long count, int seats) {
        if (isRemembered) {
            used(count);
        } else {
            // What was sent has most likely counted, and must not count twice.
            underway.clear();
        }
        used = count;
        while (!underway.isEmpty()) {
            unsent.addFirst(underway.removeLast());
        }
        unsent.removeIf(post -> post.player() >= seats);
    }
}
