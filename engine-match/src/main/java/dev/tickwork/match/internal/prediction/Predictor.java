package dev.tickwork.match.internal.prediction;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.EffectPlayer;
import dev.tickwork.core.spi.History;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.math.Blend;
import dev.tickwork.memory.StateException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the shown simulation ahead of the confirmed one. A seat's input for a tick is the final one, or else what its
 * player said, or else the one before. Where that changes for a tick already shown, it rolls back and runs again.
 */
public final class Predictor {
    private final LocalInput input;
    private final Stepper stepper;
    private final Steering steering;
    private final Blend blend;
    private final Simulation shown;
    private final Simulation confirmed;
    private final Timing timing;
    private final int inputDelay;
    private final History history;
    private final EffectFilter effects;
    private final InputTrack[] settled;
    private final InputTrack[] told;
    private final InputFrame guess = new InputFrame();
    private final List<InputFrame> unsent = new ArrayList<>();
    private final CommandOutbox commands = new CommandOutbox();
    private int seat = Message.NO_SEAT;

    /** The shown simulation ran every tick up to this one on final inputs. */
    private long verified;

    private long rollbacks;
    private long repeatedTicks;

    public Predictor(
            Simulation shown,
            Simulation confirmed,
            int inputDelay,
            LocalInput input,
            Stepper stepper,
            Steering steering,
            EffectPlayer player,
            Blend blend) {
        this.shown = shown;
        this.confirmed = confirmed;
        this.inputDelay = inputDelay;
        this.input = input;
        this.stepper = stepper;
        this.steering = steering;
        this.blend = blend;
        timing = new Timing(shown.definition().ticksPerSecond());
        history = new History(shown, timing.maxLead() + 1, 1, this::run);
        effects = new EffectFilter(player::play, timing.ticks(0.2));
        settled = new InputTrack[shown.config().seats()];
        told = new InputTrack[settled.length];
        Arrays.setAll(settled, i -> new InputTrack(timing.mostWaiting() + 2 * timing.maxLead()));
        Arrays.setAll(told, i -> new InputTrack(3 * timing.horizon()));
        verified = shown.tick();
    }

    /** Says which seat this machine plays from now on, as the room decided at {@code tick}. */
    public void takeSeat(int taken, long tick) {
        commands.seated(taken, tick, unsent);
        forget(seat);
        forget(taken);
        unsent.clear();
        seat = taken;
        input.setLocalSeats(taken == Message.NO_SEAT ? 0 : 1L << taken);
    }

    /** Takes another player's own word for their input. */
    public void hear(int from, List<InputFrame> frames) {
        for (InputFrame frame : frames) {
            if (from < told.length
                    && from != seat
                    && frame.tick() > confirmed.tick()
                    && frame.tick() <= confirmed.tick() + 2L * timing.horizon()) {
                frame.setPresent(true);
                told[from].put(frame);
            }
        }
    }

    /** Drops what a seat's player said, as when they leave. */
    public void forget(int from) {
        if (from < told.length) {
            told[from].clear();
        }
    }

    public void settled(Settled tick) {
        commands.settled(tick);
        for (int i = 0; i < settled.length; i++) {
            settled[i].put(tick.inputs().get(i));
        }
    }

    /** Returns the last tick for which the input of all these seats, one bit each, is at hand. */
    public long completeThrough(long seats) {
        long complete = shown.tick();
        for (int i = 0; i < told.length; i++) {
            if (i != seat && (seats >> i & 1) != 0) {
                complete = Math.min(complete, told[i].newest());
            }
        }
        return Math.max(complete, confirmed.tick());
    }

    /** Corrects what has been shown, then shows up to {@code steps} new ticks, none beyond {@code limit}. */
    public void advance(int steps, long limit) {
        boolean mustCatchUp = confirmed.tick() - shown.tick() > timing.maxLead() && !tryToRestart();
        correct();
        long last = mustCatchUp
                ? confirmed.tick()
                : Math.min(Math.min(limit, shown.tick() + steps), confirmed.tick() + timing.maxLead());
        while (shown.tick() < last) {
            collect();
            showNext();
            stepper.shown();
        }
        verified = Math.min(confirmed.tick(), shown.tick());
        effects.forgetThrough(verified);
    }

    /** Ends prediction: what is shown becomes the confirmed state, so that a last picture matches the last line. */
    public void showConfirmed() {
        advance(timing.maxLead(), confirmed.tick());
        if (shown.tick() > confirmed.tick()) {
            history.restore(confirmed.tick());
        }
    }

    /** Starts again from the confirmed state, which was replaced, and runs on to where it was. */
    public void restart() {
        long reached = Math.min(shown.tick(), confirmed.tick() + timing.maxLead());
        shown.load(confirmed.toBytes());
        history.reset();
        verified = shown.tick();
        effects.undoFrom(verified + 1);
        steering.jumped();
        while (shown.tick() < reached) {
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

    /** Returns this machine's frames that nobody has been sent, as many as one message holds. */
    public List<InputFrame> takeUnsent() {
        int count = 0;
        while (count < Math.min(unsent.size(), Message.MAX_FRAMES)
                && unsent.get(count).tick() == unsent.get(0).tick() + count) {
            count++;
        }
        List<InputFrame> taken = List.copyOf(unsent.subList(0, count));
        unsent.subList(0, count).clear();
        return taken;
    }

    public long rollbacks() {
        return rollbacks;
    }

    public long repeatedTicks() {
        return repeatedTicks;
    }

    private void collect() {
        long tick = shown.tick() + 1 + inputDelay;
        if (seat != Message.NO_SEAT && tick > confirmed.tick() && tick > told[seat].newest()) {
            InputFrame frame = new InputFrame();
            input.collect(0, seat, frame);
            frame.setTick(tick);
            commands.exchange(frame);
            told[seat].put(frame);
            unsent.add(frame);
        }
    }

    private void showNext() {
        for (int i = 0; i < settled.length; i++) {
            bestInput(shown.tick() + 1, i, shown.lastInput(i), shown.input(i));
        }
        run(shown);
        history.record();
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
            for (long tick = verified + 1; tick <= shown.tick(); tick++) {
                InputFrame used = history.input(tick, i);
                bestInput(tick, i, before, guess);
                if (!guess.sameInput(used)) {
                    used.copyFrom(guess);
                    wrong = Math.min(wrong, tick);
                }
                before = used;
            }
        }
        if (wrong <= shown.tick()) {
            rollbacks++;
            repeatedTicks += shown.tick() - wrong + 1;
            effects.undoFrom(wrong);
            blend.beginCorrection();
            history.resimulateFrom(wrong);
            blend.endCorrection();
        }
    }

    private void bestInput(long tick, int from, InputFrame before, InputFrame out) {
        InputFrame known = (tick <= confirmed.tick() ? settled : told)[from].get(tick);
        out.copyFrom(known == null ? before : known);
        if (known == null) {
            out.setCommand(0);
            out.setTick(tick);
        }
    }
}
