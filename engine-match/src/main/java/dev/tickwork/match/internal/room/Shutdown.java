package dev.tickwork.match.internal.room;

import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.End;
import org.jspecify.annotations.Nullable;

/** How a room's match ends: nobody is left without the last tick, or without word of a desync. */
final class Shutdown {
    private static final long VERDICT_LIMIT = 2 * Timing.SECONDS;
    private static final long FAREWELL_LIMIT = 3 * Timing.SECONDS;

    private final Session room;
    private @Nullable End dispute;
    private @Nullable End end;
    private long since;
    private boolean done;

    Shutdown(Session room) {
        this.room = room;
    }

    /** Ends the match well, unless it is ending already. */
    void begin() {
        if (!haltsPlay()) {
            declare(new End(room.confirmed.tick(), 0, "", ""));
        }
    }

    /** A peer's hash differs from the room's. A spectator's trouble is its own, and ends nobody else's match. */
    void disputed(Member member, Desync report) {
        if (!member.isSeated() || done || (end != null && end.desyncTick() != 0)) {
            return;
        }
        since = dispute == null ? room.awake() : since;
        dispute = new End(room.confirmed.tick(), report.tick(), report.field(), member.label());
        if (report.compared()) {
            declare(dispute);
        }
    }

    /** Stops waiting once all have left or their time is up, and then throws if the match ended in a desync. */
    void frame(boolean allHaveLeft) {
        if (dispute != null && (allHaveLeft || room.awake() - since > VERDICT_LIMIT)) {
            declare(dispute);
        }
        if (end != null && !done && (allHaveLeft || room.awake() - since > FAREWELL_LIMIT)) {
            done = true;
            if (end.desyncTick() != 0) {
                throw room.desync(end.desyncTick(), end.field(), end.who() + " and the host");
            }
        }
    }

    private void declare(End how) {
        end = how;
        since = room.awake();
        dispute = null;
    }

    boolean haltsPlay() {
        return end != null || dispute != null;
    }

    /** Returns what to tell the members, or null while there is nothing yet. */
    @Nullable
    End end() {
        return end;
    }

    boolean isDone() {
        return done;
    }
}
