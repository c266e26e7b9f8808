package dev.tickwork.match.internal.room;

import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.input.PayloadBudget;
import dev.tickwork.match.internal.wire.Version2.Post;
import java.util.ArrayDeque;
import java.util.List;

/** One member's messages to the game that no tick has yet. They leave in order, so one count says which are final. */
final class PostQueue {
    /** For each of the member's players. It is more than a {@link PayloadBudget} lets arrive at once. */
    private static final int MAX_WAITING_BYTES = 128 << 10;

    private final ArrayDeque<Post> waiting = new ArrayDeque<>();
    private long used;
    private int waitingBytes;

    PostQueue(long used) {
        this.used = used;
    }

    long used() {
        return used;
    }

    long bytes() {
        return waitingBytes;
    }

    void add(Post post) {
        waitingBytes += PayloadBudget.costOf(post.payload());
        waiting.add(post);
    }

    boolean isOverfull(int players) {
        return waitingBytes > players * MAX_WAITING_BYTES;
    }

    /** Puts those that are due on a tick's frames: one a seat, and only where the player is present. */
    void stamp(long tick, List<Place> places, List<InputFrame> inputs) {
        while (!waiting.isEmpty() && waiting.getFirst().tick() <= tick) {
            Place place = places.get(waiting.getFirst().player());
            InputFrame frame = inputs.get(place.seat);
            if (!frame.isPresent() || frame.payload() != null) {
                return;
            }
            Payload payload = waiting.removeFirst().payload();
            frame.setPayload(payload);
            waitingBytes -= PayloadBudget.costOf(payload);
            place.lastPayloadAt = tick;
            used++;
        }
    }
}
