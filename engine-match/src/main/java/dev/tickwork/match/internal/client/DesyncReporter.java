package dev.tickwork.match.internal.client;

import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.memory.Difference;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A client's side of a desync that ends the match: it gets the other's state, names the field, and waits for the verdict. */
final class DesyncReporter {
    private static final long VERDICT_LIMIT = 4 * Timing.SECONDS;
    private static final int MAX_FIELD_CHARS = 1000;

    private final Session session;
    private final Confirmer confirmer;
    private final RoomConnection connection;
    private boolean reported;
    private @Nullable String field;

    DesyncReporter(Session session, Confirmer confirmer, RoomConnection connection) {
        this.session = session;
        this.confirmer = confirmer;
        this.connection = connection;
    }

    /** Takes the next step, {@code nanos} after the hashes first differed, or throws if there is no more to wait for. */
    void pursue(long nanos) {
        if (!reported && connection.isJoined()) {
            reported = true;
            connection.send(new Desync(confirmer.strayedAt(), false, ""));
        }
        boolean watches = session.seat() < 0;
        if (nanos > VERDICT_LIMIT || (field != null && watches)) {
            session.leave();
            String who = Message.label(session.preferences.name(), watches ? Message.NO_SEAT : session.seat());
            throw session.desync(confirmer.strayedAt(), field == null ? "" : field, who + " and the host");
        }
    }

    boolean awaitsState() {
        return reported && field == null;
    }

    /** Names the field in which another machine's state of the same tick differs. The state is null if there is none. */
    void compare(byte @Nullable [] theirs) {
        field = "";
        if (theirs != null) {
            Difference difference = confirmer.differenceFrom(theirs);
            if (difference != null) {
                LoggerFactory.getLogger(DesyncReporter.class)
                        .warn("At tick {}, there -> here: {}", session.confirmed.tick(), difference);
                field = difference
                        .path()
                        .substring(0, Math.min(difference.path().length(), MAX_FIELD_CHARS));
            }
        }
        connection.send(new Desync(confirmer.strayedAt(), true, field));
    }
}
