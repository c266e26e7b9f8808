package dev.tickwork.match.internal.prediction;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.EffectPlayer;
import dev.tickwork.core.spi.History;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.math.Blend;
import dev.tickwork.memory.StateException;
import dev.tickwork.time.Clock;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the shown simulation ahead of the confirmed one. A seat's input for a tick is the final one, or else what its
 * player said, or else the one before. Where that changes what a step has read, it rolls back and runs again.
 */
public final class Predictor {
    /** What the snapshots of predicted ticks may take. A game whose state is larger predicts fewer. */
    private static final long HISTORY_BYTES = 48 << 20;

    private static final int LEAST_SNAPSHOTS = 3;

    private final OwnInput own;
    private final Stepper stepper;
    private final Steering steering;
    private final Blend blend;
    private final Clock clock;
    private final Simulation shown;
    private final Simulation confirmed;
    private final Timing timing;
    private final int inputDelay;
    private final History history;
    private final LeadLimit leadLimit;
    private final EffectFilter effects;
    private final InputTrack[] settled;
    private final InputTrack[] told;
    private final InputFrame guess = new InputFrame();

    /** The tick that would be shown, were prediction not limited. This machine's input keeps pace with it. */
    private long reached;

    /** The last tick that this machine's players have given input for on this connection. */
    private long collected;

    private boolean isCollecting = true;

    /** The shown simulation ran every tick up to this one on final inputs. */
    private long verified;

    private long historyStart;

    /** How many ticks the history held when it last had to drop one. */
    private long historyLength = Long.MAX_VALUE;

    private long rollbacks;
    private long repeatedTicks;

    public Predictor(
            Simulation shown,
            Simulation confirmed,
            int inputDelay,
            OwnInput own,
            Stepper stepper,
            Steering steering,
            EffectPlayer player,
            Blend blend,
            Clock clock) {
        this.shown = shown;
        this.confirmed = confirmed;
        this.inputDelay = inputDelay;
        this.own = own;
        this.stepper = stepper;
        this.steering = steering;
        this.blend = blend;
        this.clock = clock;
        timing = new Timing(shown.definition().ticksPerSecond());
        history = new History(shown, timing.maxLead() + 1, 1, this::run).noteReads();
        limitHistory();
        leadLimit = new LeadLimit(timing.maxLead(), clock.nanos());
        effects = new EffectFilter(player::play, timing.ticks(0.2));
        settled = new InputTrack[shown.config().seats()];
        told = new InputTrack[settled.length];
        Arrays.setAll(settled, i -> new InputTrack(timing.mostWaiting() + 2 * timing.maxLead()));
        Arrays.setAll(told, i -> new InputTrack(3 * timing.horizon()));
        verified = shown.tick();
        historyStart = verified;
    }

    private void limitHistory() {
        history.limitBytes(Math.max(HISTORY_BYTES, LEAST_SNAPSHOTS * history.sizeInBytes()));
    }

    public OwnInput own() {
        return own;
    }

    /** Says which seats this machine plays on a new connection, as the room decided at {@code tick}. */
    public void takeSeats(List<Integer> seats, long tick) {
        for (long left = own.seats(); left != 0; left &= left - 1) {
            forget(Long.numberOfTrailingZeros(left));
        }
        own.unseat();
        collected = 0;
        addSeats(seats, tick);
    }

    /** Says that the list of this machine's seats has grown to this. */
    public void addSeats(List<Integer> seats, long tick) {
        if (seats.stream().distinct().filter(seat -> seat < told.length).count() != seats.size()) {
            throw new ProtocolException("it gave out a seat that the game lacks");
        }
        seats.stream().skip(own.seatCount()).forEach(this::forget);
        own.seat(seats, tick);
    }

    /** Says whether this machine's players give input. Until they do, they are not in the game. */
    public void setCollecting(boolean collecting) {
        isCollecting = collecting;
    }

    /** Takes another player's own word for their input. */
    public void hear(int from, List<InputFrame> frames) {
        for (InputFrame frame : frames) {
            if (from < told.length
                    && !isOwn(from)
                    && frame.tick() > confirmed.tick()
                    && frame.tick() <= confirmed.tick() + 2L * timing.horizon()) {
                frame.setPresent(true);
                told[from].put(frame);
            }
        }
    }

    private boolean isOwn(int seat) {
        return (own.seats() >> seat & 1) != 0;
    }

    /** Drops what a seat's player said, as when they leave. */
    public void forget(int from) {
        if (from < told.length) {
            told[from].clear();
        }
    }

    public void settled(Settled tick) {
        own.settled(tick);
        for (int i = 0; i < settled.length; i++) {
            settled[i].put(tick.inputs().get(i));
        }
    }

    /** Returns how far this machine's clock has come. The shown tick is the same, unless prediction is limited. */
    public long tick() {
        return Math.max(reached, shown.tick());
    }

    /** Returns the last tick for which the input of all these seats, one bit each, is at hand. */
    public long completeThrough(long seats) {
        long complete = tick();
        for (int i = 0; i < told.length; i++) {
            if (!isOwn(i) && (seats >> i & 1) != 0) {
                complete = Math.min(complete, told[i].newest());
            }
        }
        return Math.max(complete, confirmed.tick());
    }

    /** Corrects what has been shown, then moves on by up to {@code steps} ticks, none beyond {@code limit}. */
    public void advance(int steps, long limit) {
        boolean isCutOff = confirmed.tick() - shown.tick() > timing.maxLead() || verified < history.oldest();
        boolean mustCatchUp = isCutOff && !tryToRestart();
        correct();
        reached = tick();
        long last = mustCatchUp
                ? confirmed.tick()
                : Math.min(Math.min(limit, reached + steps), confirmed.tick() + timing.maxLead());
        while (reached < last || mayShowNext()) {
            if (reached < last) {
                collect(++reached + inputDelay);
            }
            if (mayShowNext()) {
                showNext();
                stepper.shown();
            }
        }
        verified = Math.min(confirmed.tick(), shown.tick());
        effects.forgetThrough(verified);
    }

    private boolean mayShowNext() {
        return shown.tick() < Math.min(reached, confirmed.tick() + lead());
    }

    /** Returns how far beyond the confirmed tick there is time and memory to show. */
    private long lead() {
        return Math.max(1, Math.min(leadLimit.lead(), historyLength - 1));
    }

    /** Notes the time that a frame has spent on the match. */
    public void worked(long nanos) {
        leadLimit.worked(nanos, clock.nanos());
    }

    /** Ends prediction: what is shown becomes the confirmed state, so that a last picture matches the last line. */
    public void showConfirmed() {
        reached = shown.tick();
        advance(timing.maxLead(), confirmed.tick());
        if (shown.tick() > confirmed.tick()) {
            history.restore(Math.max(confirmed.tick(), history.oldest()));
        }
        reached = shown.tick();
    }

    /** Starts again from the confirmed state, which was replaced, and runs on to where it was. */
    public void restart() {
        reached = Math.min(tick(), confirmed.tick() + timing.maxLead());
        long last = Math.min(shown.tick(), confirmed.tick() + lead());
        shown.load(confirmed.toBytes());
        history.reset();
        verified = shown.tick();
        historyStart = verified;
        effects.undoFrom(verified + 1);
        steering.jumped();
        while (shown.tick() < last) {
            showNext();
        }
    }

    /** Returns false if the state has grown too large to copy, so that the ticks must be run instead. */
    private boolean tryToRestart() {
        try {
            restart();
            return true;
        } catch (StateException e) {
            return false;
        }
    }

    public long rollbacks() {
        return rollbacks;
    }

    public long repeatedTicks() {
        return repeatedTicks;
    }

    private void collect(long tick) {
        if (isCollecting && tick > confirmed.tick() && tick > collected) {
            collected = tick;
            own.collect(tick, told);
        }
    }

    private void showNext() {
        for (int i = 0; i < settled.length; i++) {
            bestInput(shown.tick() + 1, i, shown.lastInput(i), shown.input(i));
        }
        run(shown);
        history.record();
        if (history.oldest() > historyStart) {
            historyLength = history.newest() - history.oldest();
        }
        if (history.oldest() == history.newest()) {
            // The state has outgrown the limit, and one snapshot leaves nothing to roll back to.
            limitHistory();
        }
    }

    private void run(Simulation simulation) {
        stepper.step(simulation);
        // Catching up after a stall must not set off every sound that was missed.
        if (confirmed.tick() - simulation.tick() < timing.ticks(0.5)) {
            effects.offer(simulation.effects(), simulation.tick());
        }
    }

    private void correct() {
        long wrong = Long.MAX_VALUE;
        for (int i = 0; i < settled.length; i++) {
            InputFrame before = confirmed.lastInput(i);
            for (long tick = Math.max(verified, history.oldest()) + 1; tick <= shown.tick(); tick++) {
                InputFrame used = history.input(tick, i);
                bestInput(tick, i, before, guess);
                if (!guess.sameInput(used)) {
                    used.copyFrom(guess);
                    wrong = Math.min(wrong, tick);
                }
                before = used;
            }
        }
        wrong = wrong <= shown.tick() ? history.firstAffected(wrong) : wrong;
        if (wrong <= shown.tick()) {
            long began = clock.nanos();
            long depth = shown.tick() - wrong + 1;
            rollbacks++;
            repeatedTicks += depth;
            effects.undoFrom(wrong);
            blend.beginCorrection();
            history.resimulateFrom(wrong);
            blend.endCorrection();
            leadLimit.rolledBack(depth, clock.nanos() - began);
        }
    }

    private void bestInput(long tick, int from, InputFrame before, InputFrame out) {
        boolean isFinal = tick <= confirmed.tick();
        InputFrame known = (isFinal ? settled : told)[from].get(tick);
        out.copyFrom(known == null ? before : known);
        if (known == null) {
            out.setCommand(0);
            out.setPayload(null);
            out.setTick(tick);
        } else if (!isFinal && !before.isPresent() && isOwn(from)) {
            out.setPayload(own.arrivalIn(from));
        }
    }
}
