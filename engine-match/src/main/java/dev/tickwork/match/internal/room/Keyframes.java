package dev.tickwork.match.internal.room;

import dev.tickwork.core.Simulation;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Snapshots;
import dev.tickwork.match.spi.Transport;
import org.jspecify.annotations.Nullable;

/** Packs a room's states as protocol 1 sends them: whole in a reply, and now and then on the feed. */
final class Keyframes {
    // Snapshots go out twice a second, or as seldom as it takes to keep them within this many bytes a second.
    private static final double SNAPSHOT_BUDGET = 2000;
    private static final double SNAPSHOT_SECONDS = 0.5;
    private static final int DELTAS_PER_KEYFRAME = 15;

    /** Finding out that a state is too large costs as much as writing it. */
    private static final double RETRY_SECONDS = 10;

    /** What is left of a reply beside the longest list of players. */
    private static final int MAX_PACKED_BYTES = Transport.MAX_REPLY_BYTES - (32 << 10);

    private final StateArchive archive;
    private final Timing timing;
    private @Nullable State latest;
    private long latestTick = -1;
    private byte[] base = {};
    private long baseTick;
    private int deltasLeft;
    private long nextSnapshot;

    Keyframes(StateArchive archive, Timing timing) {
        this.archive = archive;
        this.timing = timing;
    }

    /** Returns the present state, which is that of {@code tick}, or throws {@link ProtocolException}. */
    State present(long tick) {
        if (latestTick != tick) {
            latestTick = tick;
            latest = ifItFits(archive.present(Keyframes::pack));
        }
        if (latest == null) {
            throw new ProtocolException(archive.excuse());
        }
        return latest;
    }

    /** Returns the state after a recent tick, or null if that is too long ago or cannot be sent. */
    @Nullable
    State past(long tick) {
        return ifItFits(archive.past(tick, Keyframes::pack));
    }

    /** Returns the next snapshot for the feed, or null if none is due or it cannot be sent. */
    @Nullable
    State dueSnapshot(long tick) {
        if (tick < nextSnapshot) {
            return null;
        }
        byte[] bytes = archive.present(Simulation::toBytes);
        if (bytes == null) {
            nextSnapshot = tick + timing.ticks(RETRY_SECONDS);
            return null;
        }
        State snapshot;
        if (deltasLeft-- > 0) {
            snapshot = Snapshots.delta(tick, bytes, baseTick, base);
        } else {
            snapshot = Snapshots.keyframe(tick, bytes);
            base = bytes;
            baseTick = tick;
            deltasLeft = DELTAS_PER_KEYFRAME;
        }
        nextSnapshot = tick + timing.ticks(Math.max(SNAPSHOT_SECONDS, snapshot.packed().length / SNAPSHOT_BUDGET));
        return ifItFits(snapshot);
    }

    private static State pack(Simulation simulation) {
        return Snapshots.keyframe(simulation.tick(), simulation.toBytes());
    }

    private @Nullable State ifItFits(@Nullable State snapshot) {
        if (snapshot == null || snapshot.packed().length <= MAX_PACKED_BYTES) {
            return snapshot;
        }
        archive.obstructed(
                "it packs into " + snapshot.packed().length + " bytes, and a message holds " + MAX_PACKED_BYTES);
        return null;
    }
}
