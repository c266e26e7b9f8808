package dev.tickwork.match.internal.client;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Run;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.prediction.Predictor;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.memory.Difference;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a client's confirmed simulation on the room's final ticks, in order, and stops at the first that disagrees. */
final class Confirmer {
    private static final Logger LOG = LoggerFactory.getLogger(Confirmer.class);
    private static final int CORRECTIONS_LOGGED = 5;

    /** A machine that is far behind still draws and answers the room this often. */
    private static final long LONGEST_RUN = 100 * Timing.MILLIS;

    /** The memory for ticks that wait, as they do while a state is on its way. It holds minutes of them. */
    private static final long MAX_WAITING_BYTES = 48 << 20;

    private static final int FRAME_BYTES = 160;

    private final Client client;
    private final Run run;
    private final Simulation confirmed;
    private final Predictor predictor;
    private final TreeMap<Long, Settled> waiting = new TreeMap<>();
    private long waitingBytes;

    /** Every tick up to this one has run, waits, or is older than a state that is on its way. */
    private long received;

    private boolean hasState;
    private long strayedAt;
    private long corrections;

    Confirmer(Client client) {
        this.client = client;
        run = client.run;
        confirmed = client.confirmed;
        predictor = client.predictor;
    }

    /** Says that this machine already stands where the room does, and so needs no state. */
    void standsWithRoom() {
        hasState = true;
    }

    boolean hasState() {
        return hasState;
    }

    /** Returns the first tick at which this machine was seen to differ, or 0 while it agrees. */
    long strayedAt() {
        return strayedAt;
    }

    /** Takes a relay's word that this machine differed at a tick, and stops. */
    void stray(long tick) {
        strayedAt = strayedAt == 0 ? tick : strayedAt;
    }

    long corrections() {
        return corrections;
    }

    /** Returns the last tick up to which nothing more is needed. */
    long received() {
        received = Math.max(received, confirmed.tick());
        while (waiting.containsKey(received + 1)) {
            received++;
        }
        return received;
    }

    /** Says that the state of a tick is on its way, or with 0 that none is. */
    void expectAfter(long tick) {
        received = tick;
    }

    /** Returns whether ticks have come that cannot run for want of earlier ones. */
    boolean hasGap() {
        return !waiting.isEmpty() && waiting.lastKey() > received();
    }

    /** Returns false if there was no room for all of them. */
    boolean add(List<Settled> ticks) {
        for (Settled tick : ticks) {
            if (tick.inputs().size() != confirmed.config().seats()) {
                throw new ProtocolException("it sent a tick with the wrong number of seats");
            }
            if (tick.tick() > confirmed.tick() && waiting.putIfAbsent(tick.tick(), tick) == null) {
                waitingBytes += sizeOf(tick);
            }
        }
        boolean fits = waitingBytes <= MAX_WAITING_BYTES;
        while (waitingBytes > MAX_WAITING_BYTES) {
            received = Math.min(received, remove(waiting.lastKey()).tick() - 1);
        }
        return fits;
    }

    private Settled remove(long number) {
        Settled tick = Objects.requireNonNull(waiting.remove(number));
        waitingBytes -= sizeOf(tick);
        return tick;
    }

    private static long sizeOf(Settled tick) {
        long size = FRAME_BYTES;
        for (InputFrame frame : tick.inputs()) {
            size += FRAME_BYTES + frame.maxBytes() - InputFrame.MAX_BYTES;
        }
        return size;
    }

    /** Runs the ticks that are next in line, up to the first that disagrees. */
    void confirm() {
        long began = client.now();
        // The predictor keeps only so many final ticks for the shown simulation to follow.
        long last = confirmed.tick() + client.timing.mostWaiting();
        while (hasState && strayedAt == 0 && canStep() && confirmed.tick() < last) {
            if (!step()) {
                strayedAt = confirmed.tick();
            } else if (client.now() - began > LONGEST_RUN) {
                return;
            }
        }
    }

    /** Runs a machine that has strayed on to a tick, as far as it has the inputs, so that its state can be compared. */
    void runOnTo(long tick) {
        while (confirmed.tick() < tick && canStep()) {
            step();
        }
    }

    private boolean canStep() {
        return waiting.containsKey(confirmed.tick() + 1) && !run.isOver();
    }

    private boolean step() {
        Settled tick = remove(confirmed.tick() + 1);
        for (int seat = 0; seat < tick.inputs().size(); seat++) {
            confirmed.input(seat).copyFrom(tick.inputs().get(seat));
        }
        client.stepper.step(confirmed);
        predictor.settled(tick);
        client.stepper.settle(confirmed);
        return client.agreesWith(tick);
    }

    /** Returns whether the state of this tick would be of use. */
    boolean needs(long tick) {
        confirm();
        boolean isNewer = !hasState || tick > confirmed.tick() || (strayedAt != 0 && tick == confirmed.tick());
        return isNewer && (strayedAt != 0 || !hasState || !run.isOver());
    }

    /** Returns the first field in which a state differs from the confirmed one, or null if none can be found. */
    @Nullable
    Difference differenceFrom(byte[] state) {
        try {
            Simulation theirs = confirmed.copy();
            theirs.load(state);
            return theirs.diff(confirmed, 1).stream().findFirst().orElse(null);
        } catch (RuntimeException e) {
            // The state may be a stranger's, and the desync is worth reporting without its field.
            LOG.warn("The two states cannot be compared: {}", e.getMessage());
            return null;
        }
    }

    /** Replaces the confirmed state with that of a tick. */
    void adopt(long tick, byte[] state) {
        String others = client.others();
        if (tick > run.lastTick() && strayedAt != 0) {
            throw new DesyncException(
                    strayedAt,
                    null,
                    "Desync at tick " + strayedAt + ": this machine differs from " + others
                            + ", too near --ticks to be corrected.");
        }
        if (tick > run.lastTick()) {
            throw Session.fail(
                    run,
                    Ending.Reason.NOT_STARTED,
                    new MatchException(
                            MatchException.Reason.MATCH_OVER,
                            "The match is at tick " + tick + ", beyond --ticks " + run.lastTick() + "."));
        }
        if (strayedAt != 0) {
            // Running on to the snapshot also keeps a recording whole.
            runOnTo(tick);
            if (++corrections <= CORRECTIONS_LOGGED) {
                Difference difference = confirmed.tick() == tick ? differenceFrom(state) : null;
                LOG.warn(
                        "This machine has differed from {} since tick {}, and takes {}{}",
                        others,
                        strayedAt,
                        client.isAtRelay ? "their state" : "its state",
                        difference == null
                                ? ""
                                : (client.isAtRelay ? ". Others" : ". Server") + " -> here: " + difference);
            }
        }
        confirmed.load(state);
        if (confirmed.tick() != tick) {
            throw new ProtocolException("it sent a snapshot of another tick than it said");
        }
        hasState = true;
        strayedAt = 0;
        while (!waiting.isEmpty() && waiting.firstKey() <= tick) {
            remove(waiting.firstKey());
        }
        predictor.restart();
    }
}
