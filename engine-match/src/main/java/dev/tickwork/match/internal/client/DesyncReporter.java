package dev.tickwork.match.internal.client;

import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Snapshots;
import dev.tickwork.memory.Difference;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A peer's side of a desync: it asks for the host's state, names the field, and waits for the host to tell everyone. */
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
            throw session.desync(confirmer.strayedAt(), field == null ? "" : field, who);
        }
    }

    boolean awaitsState() {
        return reported && field == null;
    }

    /** Takes the host's answer, which holds its state unless the tick was too long ago. */
    void compare(List<Message> parts) {
        field = "";
        if (!parts.isEmpty() && parts.get(0) instanceof State theirs) {
            Difference difference = confirmer.differenceFrom(Snapshots.unpack(theirs));
            if (difference != null) {
                LoggerFactory.getLogger(DesyncReporter.class)
                        .warn("At tick {}, host -> here: {}", theirs.tick(), difference);
                field = difference
                        .path()
                        .substring(0, Math.min(difference.path().length(), MAX_FIELD_CHARS));
            }
        }
        connection.send(new Desync(confirmer.strayedAt(), true, field));
    }
}
