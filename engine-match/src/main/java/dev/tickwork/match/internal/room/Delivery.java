package dev.tickwork.match.internal.room;

import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message.End;
import org.jspecify.annotations.Nullable;

/** What a room has sent one member, and what the member has asked for. */
final class Delivery {
    /** Whether the member has a state, or one on its way, that ticks can follow. */
    boolean takesTicks;

    /** The member has said that it has every tick up to this one. */
    long acknowledged;

    /** Every tick up to this one has gone reliably, or is older than a state that has. */
    long assured;

    /** The newest tick that has gone at all. */
    long sent;

    boolean hasGap;

    /** The newest stamp, which is still to be answered if {@link #stampArrived} is not negative. */
    long stamp;

    long stampArrived = -1;

    int seatsSent;
    int playerListSent = -1;
    long playerListSentAt = Timing.NEVER;

    @Nullable
    End endSent;

    /** Returns the tick after which the member may lack some. */
    long has() {
        return Math.max(acknowledged, assured);
    }

    /** Notes that the state of a tick is on its way, so that the ticks after it follow. */
    void resumeAfter(long tick) {
        takesTicks = true;
        assured = Math.max(assured, tick);
    }
}
