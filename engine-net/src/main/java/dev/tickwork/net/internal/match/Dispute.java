package dev.tickwork.net.internal.match;

import dev.tickwork.memory.Difference;
import dev.tickwork.net.internal.wire.Message;
import dev.tickwork.net.internal.wire.Message.Desync;
import dev.tickwork.net.internal.wire.Message.State;
import dev.tickwork.net.internal.wire.Snapshots;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A peer's side of a desync: it asks for the host's state, names the field, and waits for the host to tell everyone. */
final class Dispute {
    private static final long VERDICT_LIMIT = 4 * Timing.SECONDS;
    private static final int MAX_FIELD_CHARS = 1000;

    private final Session session;
    private final Confirmer confirmer;
    private final Uplink uplink;
    private boolean reported;
    private @Nullable String field;

    Dispute(Session session, Confirmer confirmer, Uplink uplink) {
        this.session = session;
        this.confirmer = confirmer;
        this.uplink = uplink;
    }

    /** Takes the next step, {@code nanos} after the hashes first differed, or throws if there is no more to wait for. */
    void pursue(long nanos) {
        if (!reported && uplink.isJoined()) {
            reported = true;
            uplink.send(new Desync(confirmer.strayedAt(), false, ""));
        }
        boolean watches = session.seat() < 0;
        if (nanos > VERDICT_LIMIT || (field != null && watches)) {
            session.leave();
            String who = Session.label(session.preferences.name(), watches ? Message.NO_SEAT : session.seat());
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
                LoggerFactory.getLogger(Dispute.class).warn("At tick {}, host -> here: {}", theirs.tick(), difference);
                field = difference
                        .path()
                        .substring(0, Math.min(difference.path().length(), MAX_FIELD_CHARS));
            }
        }
        uplink.send(new Desync(confirmer.strayedAt(), true, field));
    }
}
