package dev.tickwork.replay.internal.playback;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.History;
import dev.tickwork.input.InputFrame;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.internal.format.InputReader;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.Recording.Block;
import dev.tickwork.replay.internal.format.Recording.Keyframe;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves a simulation through a recording, and checks it against what was recorded. */
public final class Playhead {
    // What scrubbing keeps: the last ticks for stepping back, and states of its own, since a crash replay has none.
    private static final int RECENT_TICKS = 600;
    private static final int RECENT_SNAPSHOT_GAP = 30;
    private static final int CHECKPOINT_GAP = 1800;
    private static final int MAX_SCRUBBING_BYTES = 32 << 20;

    private final Recording recording;
    private final Simulation simulation;
    private final Consumer<Simulation> quietStep;
    private final InputReader inputs;
    private final NavigableMap<Integer, byte[]> checkpoints = new TreeMap<>();
    private @Nullable History recent;
    private long checkpointBytes;
    private int position;
    private long played;
    private boolean checking = true;

    /**
     * Takes a freshly built simulation to the recording's start.
     *
     * @param step runs a tick that is passed over in a seek
     */
    public Playhead(Recording recording, Simulation simulation, Consumer<Simulation> step) {
        this(recording, simulation, step, 0);
        Keyframe first = recording.keyframeUpTo(recording.start());
        if (first != null && first.isJump()) {
            load(first);
        }
    }

    /** Takes over a simulation that stands at a position. */
    Playhead(Recording recording, Simulation simulation, Consumer<Simulation> step, int position) {
        this.recording = recording;
        this.simulation = simulation;
        this.position = position;
        quietStep = stepped -> {
            step.accept(stepped);
            played++;
        };
        inputs = new InputReader(recording);
    }

    public Simulation simulation() {
        return simulation;
    }

    public int position() {
        return position;
    }

    /** Returns how many ticks have really been simulated. */
    long played() {
        return played;
    }

    boolean isChecking() {
        return checking;
    }

    public void stopChecking() {
        checking = false;
    }

    /** Spends memory on making steps back and repeated seeks quick. */
    public void prepareForScrubbing() {
        recent = new History(simulation, RECENT_TICKS, RECENT_SNAPSHOT_GAP, quietStep).limitBytes(MAX_SCRUBBING_BYTES);
    }

    /** Makes the next jump and returns true, or sets the next inputs, calls {@code step} and returns false. */
    public boolean advance(Consumer<Simulation> step) {
        if (position >= recording.end()) {
            throw new IllegalStateException(recording.name() + " has ended");
        }
        Block block = recording.blockInto(position + 1);
        if (block == null) {
            load(Objects.requireNonNull(recording.keyframeUpTo(position + 1)));
            return true;
        }
        feed(block);
        step.accept(simulation);
        played++;
        stepped();
        return false;
    }

    /** Goes to a position from the nearest state before it, and checks the result. */
    public void seek(int target) {
        goTo(target);
        if (!matches()) {
            // Only now is it worth checking each tick on the way, to find the first that differs.
            restoreUpTo(target);
            for (verify(); position < target; verify()) {
                pass();
            }
        }
    }

    /** Throws a {@link dev.tickwork.core.DesyncException} unless the state is as it was recorded here. */
    public void verify() {
        if (!matches()) {
            throw new DesyncReport(recording, simulation, position).toException();
        }
    }

    private boolean matches() {
        if (!checking) {
            return true;
        }
        Keyframe keyframe = recording.keyframeUpTo(position);
        if (keyframe != null && keyframe.position() == position) {
            return recording.digestOf(simulation) == keyframe.digest();
        }
        Block block = recording.blockInto(position);
        ByteBuffer checks = block == null ? null : block.checks();
        if (block == null || checks == null) {
            return true;
        }
        int width = checks.limit() / block.steps();
        int lowest = (position - block.start()) * width - 1;
        long digest = recording.digestOf(simulation);
        for (int i = 0; i < width; i++) {
            if (checks.get(lowest - i) != (byte) (digest >> (Byte.SIZE * i))) {
                return false;
            }
        }
        return true;
    }

    private void goTo(int target) {
        long tick = simulation.tick() + target - position;
        if (recent != null && target < position && tick >= recent.oldest()) {
            recent.restore(tick);
            position = target;
            return;
        }
        Keyframe keyframe = recording.keyframeUpTo(target);
        Integer checkpoint = checkpoints.floorKey(target);
        int nearest = Math.max(keyframe == null ? 0 : keyframe.position(), checkpoint == null ? 0 : checkpoint);
        if (position > target || position < nearest) {
            restoreUpTo(target);
        }
        while (position < target) {
            pass();
        }
    }

    private void restoreUpTo(int target) {
        Keyframe keyframe = recording.keyframeUpTo(target);
        Map.Entry<Integer, byte[]> checkpoint = checkpoints.floorEntry(target);
        if (checkpoint != null && (keyframe == null || keyframe.position() < checkpoint.getKey())) {
            simulation.load(checkpoint.getValue());
            arriveAt(checkpoint.getKey());
        } else if (keyframe != null && keyframe.position() > 0) {
            load(keyframe);
        } else {
            simulation.load(Simulation.start(simulation.definition(), simulation.config())
                    .toBytes());
            arriveAt(0);
        }
    }

    /** Runs one step of a seek, which never crosses a jump since each is a keyframe. */
    private void pass() {
        feed(Objects.requireNonNull(recording.blockInto(position + 1)));
        quietStep.accept(simulation);
        stepped();
    }

    private void feed(Block block) {
        InputFrame[] frames = inputs.framesInto(block, position + 1);
        for (int seat = 0; seat < frames.length; seat++) {
            simulation.input(seat).copyFrom(frames[seat]);
        }
    }

    private void stepped() {
        position++;
        if (recent == null) {
            return;
        }
        recent.record();
        if (position % CHECKPOINT_GAP == 0 && checkpointBytes < MAX_SCRUBBING_BYTES && isUnchecked()) {
            try {
                checkpoints.computeIfAbsent(position, here -> {
                    byte[] state = simulation.toBytes();
                    checkpointBytes += state.length;
                    return state;
                });
            } catch (StateException e) {
                checkpointBytes = MAX_SCRUBBING_BYTES; // Checkpoints only make seeks quicker.
            }
        }
    }

    private boolean isUnchecked() {
        Block block = recording.blockInto(position);
        return block != null && block.checks() == null;
    }

    private void load(Keyframe keyframe) {
        recording.load(keyframe, simulation);
        if (simulation.tick() != keyframe.tick()) {
            throw new TickworkException(
                    recording.name() + ": is damaged: the state for tick " + keyframe.tick() + " is of another tick");
        }
        arriveAt(keyframe.position());
    }

    private void arriveAt(int newPosition) {
        position = newPosition;
        if (recent != null) {
            recent.reset();
        }
    }
}
