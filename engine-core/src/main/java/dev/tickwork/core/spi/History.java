package dev.tickwork.core.spi;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.InputReads;
import dev.tickwork.core.internal.SimulationAccess;
import dev.tickwork.input.InputFrame;
import dev.tickwork.memory.Snapshot;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The recent past of one simulation: every tick's inputs, and a snapshot now and then. Rewind, seeking and rollback all
 * go back by restoring a snapshot and stepping on from it. Snapshots share what did not change between them.
 * Once it is full it makes no garbage.
 *
 * <pre>{@code
 * History history = new History(game, 16, 1, Simulation::step);
 * game.step();
 * history.record();                      // after every step
 * history.input(40, 1).copyFrom(truth);  // a prediction was wrong
 * history.resimulateFrom(40);            // back at the present, corrected
 * }</pre>
 */
public final class History {
    private final Simulation simulation;
    private final int ticks;
    private final int snapshotEvery;
    private final Consumer<Simulation> stepper;
    private final InputFrame[][] inputs;
    private final ArrayDeque<Moment> moments = new ArrayDeque<>();
    private final ArrayDeque<Moment> spare = new ArrayDeque<>();
    private InputReads @Nullable [][] reads;
    private long byteLimit = Long.MAX_VALUE;
    private long bytes;
    private long newest;

    private static final class Moment {
        final Snapshot snapshot = new Snapshot();
        long tick;

        /** The size of what it does not share with the moment before. */
        long bytes;
    }

    /**
     * Starts a history where the simulation stands.
     *
     * @param ticks how far back from the newest tick it must reach
     * @param snapshotEvery the ticks between snapshots: 1 restores quickest, more takes less memory and less time a tick
     * @param stepper runs one repeated tick: {@code Simulation::step}, or {@link Stepper#step} within a run
     */
    public History(Simulation simulation, int ticks, int snapshotEvery, Consumer<Simulation> stepper) {
        if (ticks < 1 || snapshotEvery < 1) {
            throw new IllegalArgumentException("A history needs a length and a snapshot interval of 1 or more");
        }
        this.simulation = simulation;
        this.ticks = ticks;
        this.snapshotEvery = snapshotEvery;
        this.stepper = stepper;
        inputs = new InputFrame[Math.addExact(ticks, snapshotEvery)]
                [simulation.config().seats()];
        for (InputFrame[] seats : inputs) {
            Arrays.setAll(seats, seat -> new InputFrame());
        }
        reset();
    }

    /** Makes the history shorter where its snapshots would take more than this. One snapshot is always kept. */
    public History limitBytes(long limit) {
        byteLimit = limit;
        return this;
    }

    /** Makes the history note what each step reads, for {@link #firstAffected}. It starts again from here. */
    public History noteReads() {
        reads = new InputReads[inputs.length][inputs[0].length];
        for (InputReads[] seats : reads) {
            Arrays.setAll(seats, seat -> new InputReads());
        }
        reset();
        return this;
    }

    /** Forgets everything and starts again where the simulation stands, as after a load. */
    public void reset() {
        while (!moments.isEmpty()) {
            retire(moments.removeLast());
        }
        newest = simulation.tick();
        keepLastInputs();
        takeSnapshot();
    }

    /** Adds the tick that the simulation has just run. After a {@link #restore}, this forgets the old future. */
    public void record() {
        long tick = simulation.tick();
        checkRange(tick, oldest() + 1, newest + 1);
        newest = tick;
        keepLastInputs();
        keepReads();
        dropSnapshotsAfter(tick - 1);
        if (tick - moments.getLast().tick >= snapshotEvery) {
            takeSnapshot();
        }
        while (tick - oldest() >= inputs.length) {
            dropOldest();
        }
    }

    /** Returns the earliest tick that can be restored. */
    public long oldest() {
        return moments.getFirst().tick;
    }

    /** Returns the last tick recorded. */
    public long newest() {
        return newest;
    }

    /** Returns the frame that a tick after {@link #oldest} ran on. Change it, then {@link #resimulateFrom} that tick. */
    public InputFrame input(long tick, int seat) {
        checkRange(tick, oldest() + 1, newest);
        return framesOf(tick)[seat];
    }

    /**
     * Takes in changes to the {@linkplain #input inputs} from {@code changed} on, and returns the first tick whose step
     * would have read something else. The caller must {@link #resimulateFrom} there. If no step would have, this returns
     * the tick after the newest, and the state is already what the changed inputs lead to.
     */
    public long firstAffected(long changed) {
        checkRange(changed, oldest() + 1, newest + 1);
        if (reads == null) return changed;
        for (long tick = changed; tick <= newest; tick++) {
            InputReads[] read = reads[(int) (tick % reads.length)];
            for (int seat = 0; seat < read.length; seat++) {
                if (!read[seat].areTheSameWith(framesOf(tick - 1)[seat], framesOf(tick)[seat])) return tick;
            }
        }
        amendLastInputs();
        return newest + 1;
    }

    /** Puts the simulation at the end of a tick from {@link #oldest} to {@link #newest}. Later inputs are kept. */
    public void restore(long tick) {
        checkRange(tick, oldest(), newest);
        dropSnapshotsAfter(tick);
        simulation.restore(moments.getLast().snapshot);
        if (reads != null) amendLastInputs();
        while (simulation.tick() < tick) {
            repeatNextTick();
        }
    }

    /** Runs {@code tick} and all after it again on their stored inputs, and ends at the newest tick. */
    public void resimulateFrom(long tick) {
        checkRange(tick, oldest() + 1, newest + 1);
        restore(tick - 1);
        while (simulation.tick() < newest) {
            repeatNextTick();
        }
    }

    /** Returns roughly how much heap the snapshots hold, not counting dead game objects that they keep alive. */
    public long sizeInBytes() {
        return bytes;
    }

    private void repeatNextTick() {
        InputFrame[] frames = framesOf(simulation.tick() + 1);
        for (int seat = 0; seat < frames.length; seat++) {
            simulation.input(seat).copyFrom(frames[seat]);
        }
        stepper.accept(simulation);
        keepReads();
        if (simulation.tick() - moments.getLast().tick >= snapshotEvery) {
            takeSnapshot();
        }
    }

    private void keepLastInputs() {
        InputFrame[] frames = framesOf(simulation.tick());
        for (int seat = 0; seat < frames.length; seat++) {
            frames[seat].copyFrom(simulation.lastInput(seat));
        }
    }

    private void keepReads() {
        if (reads == null) return;
        InputReads[] read = reads[(int) (simulation.tick() % reads.length)];
        for (int seat = 0; seat < read.length; seat++) {
            read[seat].note(simulation, seat);
        }
    }

    /** A tick's inputs are part of the state, and may have changed where its step did not read them. */
    private void amendLastInputs() {
        InputFrame[] frames = framesOf(simulation.tick());
        for (int seat = 0; seat < frames.length; seat++) {
            SimulationAccess.get().amendLastInput(simulation, seat, frames[seat]);
        }
    }

    private InputFrame[] framesOf(long tick) {
        return inputs[(int) (tick % inputs.length)];
    }

    private void dropSnapshotsAfter(long tick) {
        while (moments.getLast().tick > tick) {
            retire(moments.removeLast());
        }
    }

    private void takeSnapshot() {
        if (moments.size() > 1 && newest - oldest() >= (long) ticks + snapshotEvery) {
            dropOldest();
        }
        Moment moment = spare.isEmpty() ? new Moment() : spare.pop();
        simulation.save(moment.snapshot);
        moment.tick = simulation.tick();
        Snapshot snapshot = moment.snapshot;
        charge(moment, moments.isEmpty() ? snapshot.sizeInBytes() : snapshot.sizeBeyond(moments.getLast().snapshot));
        moments.addLast(moment);
        while (bytes > byteLimit && moments.size() > 1) {
            dropOldest();
        }
    }

    private void dropOldest() {
        retire(moments.removeFirst());
        charge(moments.getFirst(), moments.getFirst().snapshot.sizeInBytes());
    }

    private void retire(Moment moment) {
        moment.snapshot.clear();
        charge(moment, 0);
        spare.push(moment);
    }

    private void charge(Moment moment, long size) {
        bytes += size - moment.bytes;
        moment.bytes = size;
    }

    private static void checkRange(long tick, long first, long last) {
        if (tick < first || tick > last) {
            throw new IllegalArgumentException("Tick " + tick + " is outside the history's " + first + " to " + last);
        }
    }
}
