package dev.tickwork.match.internal.room;

import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Snapshots;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What a room keeps of its settled ticks: their inputs for those who fall behind, and snapshots for those who stray. */
public final class TickLog {
    // Snapshots go out twice a second, or as seldom as it takes to keep them within this many bytes a second.
    private static final double SNAPSHOT_BUDGET = 2000;
    private static final double SNAPSHOT_SECONDS = 0.5;
    private static final int DELTAS_PER_KEYFRAME = 15;

    /** Finding out that a state is too large costs as much as writing it. */
    private static final double RETRY_SECONDS = 10;

    /** What is left of a reply beside the longest list of players. */
    private static final int MAX_PACKED_BYTES = Transport.MAX_REPLY_BYTES - (32 << 10);

    private final Simulation confirmed;
    private final Timing timing;
    private final Settled[] log;
    private final long start;

    /** The state after each recent tick, which a peer-to-peer host keeps so that a desync can name its field. */
    private final Snapshot[] states;

    private @Nullable State latestKeyframe;
    private long keyframeTick = -1;
    private String obstacle = "";
    private byte[] base = {};
    private long baseTick;
    private int deltasLeft;
    private long nextSnapshot;

    public TickLog(Simulation confirmed, Timing timing, boolean keepsStates) {
        this.confirmed = confirmed;
        this.timing = timing;
        log = new Settled[timing.logLength()];
        start = confirmed.tick();
        states = new Snapshot[keepsStates ? timing.maxLead() : 0];
        Arrays.setAll(states, i -> new Snapshot());
    }

    /** Notes the tick that the confirmed simulation has just run. */
    public Settled add() {
        long tick = confirmed.tick();
        List<InputFrame> inputs = new ArrayList<>();
        for (int seat = 0; seat < confirmed.config().seats(); seat++) {
            InputFrame copy = new InputFrame();
            copy.copyFrom(confirmed.lastInput(seat));
            inputs.add(copy);
        }
        Settled settled = new Settled(tick, confirmed.hash(), inputs);
        log[(int) (tick % log.length)] = settled;
        if (states.length > 0) {
            confirmed.save(states[(int) (tick % states.length)]);
        }
        return settled;
    }

    /** Returns whether every tick after this one is still at hand. */
    boolean reaches(long tick) {
        return tick >= Math.max(start, confirmed.tick() - log.length);
    }

    /** Returns the ticks after one that it {@link #reaches}, as many as a message holds. */
    List<Settled> after(long tick) {
        List<Settled> ticks = new ArrayList<>();
        for (long next = tick + 1; next <= confirmed.tick() && ticks.size() < Message.MAX_TICKS; next++) {
            ticks.add(log[(int) (next % log.length)]);
        }
        return ticks;
    }

    /** Returns the present state, or null if it cannot be sent, for the reason that {@link #obstacle} then gives. */
    @Nullable
    State keyframe() {
        if (keyframeTick != confirmed.tick()) {
            keyframeTick = confirmed.tick();
            latestKeyframe = packKeyframe();
        }
        return latestKeyframe;
    }

    /** Returns why a state last could not be sent. */
    String obstacle() {
        return obstacle;
    }

    private @Nullable State packKeyframe() {
        byte[] bytes = stateBytes();
        return bytes == null ? null : ifItFits(Snapshots.keyframe(confirmed.tick(), bytes));
    }

    private byte @Nullable [] stateBytes() {
        try {
            return confirmed.toBytes();
        } catch (StateException e) {
            obstructed(String.valueOf(e.getMessage()));
            return null;
        }
    }

    private @Nullable State ifItFits(State snapshot) {
        if (snapshot.packed().length <= MAX_PACKED_BYTES) {
            return snapshot;
        }
        obstructed("it packs into " + snapshot.packed().length + " bytes, and a message holds " + MAX_PACKED_BYTES);
        return null;
    }

    private void obstructed(String reason) {
        if (obstacle.isEmpty()) {
            LoggerFactory.getLogger(TickLog.class)
                    .warn("The match goes on, but nobody can join it while its state cannot be sent: {}", reason);
        }
        obstacle = reason;
    }

    /** Returns the state exactly as it was after a recent tick, or null if that is too long ago or cannot be sent. */
    @Nullable
    State keyframeAt(long tick) {
        long now = confirmed.tick();
        if (tick <= Math.max(start, now - states.length) || tick > now) {
            return null;
        }
        confirmed.restore(states[(int) (tick % states.length)]);
        State keyframe = packKeyframe();
        confirmed.restore(states[(int) (now % states.length)]);
        return keyframe;
    }

    /** Returns the next snapshot for the feed, or null if none is due or it cannot be sent. */
    @Nullable
    State dueSnapshot() {
        long tick = confirmed.tick();
        if (tick < nextSnapshot) {
            return null;
        }
        byte[] bytes = stateBytes();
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
}
