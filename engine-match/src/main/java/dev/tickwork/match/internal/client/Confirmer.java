package dev.tickwork.match.internal.client;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.match.internal.prediction.Predictor;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Message.Welcome;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Snapshots;
import dev.tickwork.memory.Difference;
import dev.tickwork.memory.StateException;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a client's confirmed simulation on the room's final ticks, in order, and checks each against the room's hash. */
final class Confirmer {
    private static final Logger LOG = LoggerFactory.getLogger(Confirmer.class);
    private static final int CORRECTIONS_LOGGED = 5;

    private final Run run;
    private final Stepper stepper;
    private final Simulation confirmed;
    private final Predictor predictor;
    private final Timing timing;
    private final TreeMap<Long, Settled> waiting = new TreeMap<>();
    private boolean hasState;
    private long strayedAt;
    private long corrections;

    /** The feed's last keyframe, which stays packed until a delta against it is needed. */
    private @Nullable State base;

    Confirmer(Run run, Stepper stepper, Simulation confirmed, Predictor predictor, Timing timing) {
        this.run = run;
        this.stepper = stepper;
        this.confirmed = confirmed;
        this.predictor = predictor;
        this.timing = timing;
    }

    /** A machine that already stands where the room does needs no keyframe. */
    void welcomed(Welcome welcome) {
        hasState |= welcome.tick() == confirmed.tick() && welcome.hash() == confirmed.hash();
    }

    boolean hasState() {
        return hasState;
    }

    /** Returns the first tick whose hash was not the room's, or 0 while the two agree. */
    long strayedAt() {
        return strayedAt;
    }

    long corrections() {
        return corrections;
    }

    /** Returns whether ticks have come that cannot run for want of earlier ones. */
    boolean hasGap() {
        return !waiting.isEmpty() && waiting.firstKey() > confirmed.tick() + 1;
    }

    void add(List<Settled> ticks) {
        for (Settled tick : ticks) {
            if (tick.inputs().size() != confirmed.config().seats()) {
                throw new ProtocolException("it sent a tick with the wrong number of seats");
            }
            if (tick.tick() > confirmed.tick()) {
                waiting.put(tick.tick(), tick);
            }
        }
        while (waiting.size() > timing.mostWaiting()) {
            waiting.pollLastEntry();
        }
    }

    /** Runs the ticks that are next in line, up to the first that disagrees. */
    void confirm() {
        while (hasState && strayedAt == 0 && canStep()) {
            if (!step()) {
                strayedAt = confirmed.tick();
            }
        }
    }

    private boolean canStep() {
        return waiting.containsKey(confirmed.tick() + 1) && !run.isOver();
    }

    private boolean step() {
        Settled tick = Objects.requireNonNull(waiting.remove(confirmed.tick() + 1));
        for (int seat = 0; seat < tick.inputs().size(); seat++) {
            confirmed.input(seat).copyFrom(tick.inputs().get(seat));
        }
        stepper.step(confirmed);
        predictor.settled(tick);
        stepper.settle(confirmed);
        return confirmed.hash() == tick.hash();
    }

    /** Takes a snapshot from the feed, which matters only to a machine that has strayed. */
    void published(State snapshot) {
        if (snapshot.isKeyframe()) {
            base = snapshot;
        }
        confirm();
        if (strayedAt == 0 || snapshot.tick() < confirmed.tick()) {
            return;
        }
        if (snapshot.isKeyframe()) {
            adopt(snapshot.tick(), Snapshots.unpack(snapshot));
        } else if (base != null && base.tick() == snapshot.baseTick()) {
            adopt(snapshot.tick(), Snapshots.unpack(snapshot, Snapshots.unpack(base)));
        }
    }

    /** Takes a keyframe that the room sent to this machine alone. */
    void sent(State keyframe) {
        confirm();
        boolean needed = !hasState
                || keyframe.tick() > confirmed.tick()
                || (strayedAt != 0 && keyframe.tick() == confirmed.tick());
        if (needed && (strayedAt != 0 || !hasState || !run.isOver())) {
            adopt(keyframe.tick(), Snapshots.unpack(keyframe));
        }
    }

    /** Returns the first field in which a state differs from the confirmed one, or null if none can be found. */
    @Nullable
    Difference differenceFrom(byte[] state) {
        Simulation theirs;
        try {
            theirs = confirmed.copy();
        } catch (StateException e) {
            LOG.warn("The two states cannot be compared: {}", e.getMessage());
            return null;
        }
        theirs.load(state);
        return theirs.diff(confirmed, 1).stream().findFirst().orElse(null);
    }

    private void adopt(long tick, byte[] state) {
        if (tick > run.lastTick() && strayedAt != 0) {
            throw new DesyncException(
                    strayedAt,
                    null,
                    "Desync at tick " + strayedAt
                            + ": this machine differs from the server, too near --ticks to be corrected.");
        }
        if (tick > run.lastTick()) {
            throw Session.fail(
                    run,
                    Ending.Reason.NOT_STARTED,
                    "The match is at tick " + tick + ", beyond --ticks " + run.lastTick() + ".",
                    null);
        }
        if (strayedAt != 0) {
            // Running on to the snapshot keeps a recording whole, and lets the two states be compared.
            while (confirmed.tick() < tick && canStep()) {
                step();
            }
            if (++corrections <= CORRECTIONS_LOGGED) {
                Difference difference = confirmed.tick() == tick ? differenceFrom(state) : null;
                LOG.warn(
                        "This machine has differed from the server since tick {}, and takes its state{}",
                        strayedAt,
                        difference == null ? "" : ". Server -> here: " + difference);
            }
        }
        confirmed.load(state);
        if (confirmed.tick() != tick) {
            throw new ProtocolException("it sent a snapshot of another tick than it said");
        }
        hasState = true;
        strayedAt = 0;
        waiting.headMap(tick, true).clear();
        predictor.restart();
    }
}
