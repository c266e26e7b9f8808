package dev.tickwork.match;

import dev.tickwork.match.internal.desk.Visit;
import dev.tickwork.match.spi.DeskMessage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question to a hub about its listed rooms. Ask {@link #isDone} in each frame; nothing here blocks. */
public final class RoomSearch {
    private final @Nullable Visit visit;
    private @Nullable MatchException failure;
    private @Nullable List<ListedRoom> rooms;

    RoomSearch(Visit visit) {
        this.visit = visit;
    }

    RoomSearch(MatchException failure) {
        visit = null;
        this.failure = failure;
    }

    /** Takes in what has arrived, and returns whether the search has succeeded, failed or been cancelled. */
    public boolean isDone() {
        if (visit != null && !visit.isOver()) {
            visit.poll(null);
            if (visit.answer() instanceof DeskMessage.Rooms answer) {
                rooms = answer.rooms();
                visit.close();
            } else {
                failure = visit.failure();
            }
        }
        return visit == null || visit.isOver();
    }

    /** Returns up to 100 rooms, those that wait for players first. There are none until the search has succeeded. */
    public List<ListedRoom> rooms() {
        return rooms == null ? List.of() : rooms;
    }

    /** Returns why the search failed, or null if it has not. */
    public @Nullable MatchException failure() {
        return failure;
    }

    public void cancel() {
        if (visit != null) {
            visit.close();
        }
    }
}
