package dev.tickwork.match.internal.room;

import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.spi.Transport.Link;
import org.jspecify.annotations.Nullable;

/** A player or a spectator, as the room knows them. */
final class Member {
    /** Null for the host's own player. */
    final @Nullable Link link;

    final Join join;
    final int seat;
    final long token;
    final SeatQueue inputs;

    /** The key that it shares with each other peer, by that peer's seat. */
    final long[] keys;

    boolean ready;

    /** Whether a peer-to-peer tick waits for its input. */
    boolean awaited;

    int playerListSent = -1;
    long ticksSent;
    int desyncReports;

    // On the session's awake time.
    long lastHeard;
    long stateSentAt = Timing.NEVER;

    Member(@Nullable Link link, Join join, int seat, long token, Timing timing, int seats) {
        this.link = link;
        this.join = join;
        this.seat = seat;
        this.token = token;
        inputs = new SeatQueue(timing.ticksPerSecond());
        keys = new long[seats];
    }

    boolean isSeated() {
        return seat != Message.NO_SEAT;
    }

    String label() {
        return Message.label(join.name(), seat);
    }
}
