package dev.tickwork.online.internal.hub;

import dev.tickwork.match.MatchException.Reason;
import java.util.Comparator;
import java.util.List;
import org.slf4j.LoggerFactory;

/** Each room is bounded, but a few hundred at their bounds would fill the heap. So the largest go before that happens. */
final class MemoryLimit {
    /** How often to look. One address can fill its rooms with about 50 MB at once. */
    static final long CHECK_MILLIS = 200;

    private MemoryLimit() {}

    /** Closes rooms, the largest first, until the rest hold no more than this. */
    static void enforce(List<Room> rooms, long mostBytes) {
        long excess = rooms.stream().mapToLong(Room::bytesHeld).sum() - mostBytes;
        if (excess <= 0) {
            return;
        }
        List<Room> largestFirst = rooms.stream()
                .sorted(Comparator.comparingLong(Room::bytesHeld).reversed())
                .toList();
        int closed = 0;
        for (; excess > 0; closed++) {
            Room room = largestFirst.get(closed);
            excess -= room.bytesHeld();
            room.close(Reason.HUB_UNAVAILABLE, "The hub is full. Try again later.");
        }
        LoggerFactory.getLogger(MemoryLimit.class)
                .warn("The rooms held more than {} bytes, so the largest {} closed", mostBytes, closed);
    }
}
