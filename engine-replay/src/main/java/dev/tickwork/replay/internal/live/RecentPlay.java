package dev.tickwork.replay.internal.live;

import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** The last ten seconds as bytes and inputs. Unlike snapshots, those still mean something to reloaded classes. */
final class RecentPlay {
    static final int SECONDS = 10;

    /** A state, and the inputs of the ticks after it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    record Stretch(byte[] start, List<List<InputFrame>> inputs) {}

    private final ArrayDeque<Stretch> seconds = new ArrayDeque<>();

    void restart(Simulation simulation) {
        seconds.clear();
        mark(simulation);
    }

    void stepped(Simulation simulation) {
        List<InputFrame> frames = new ArrayList<>();
        for (int seat = 0; seat < simulation.config().seats(); seat++) {
            frames.add(new InputFrame());
            frames.get(seat).copyFrom(simulation.lastInput(seat));
        }
        List<List<InputFrame>> inputs = seconds.getLast().inputs();
        inputs.add(frames);
        if (inputs.size() == simulation.definition().ticksPerSecond()) {
            mark(simulation);
        }
    }

    private void mark(Simulation simulation) {
        seconds.add(new Stretch(simulation.toBytes(), new ArrayList<>()));
        if (seconds.size() > SECONDS + 1) {
            seconds.removeFirst();
        }
    }

    /** Returns the newest state kept, which is less than a second old. */
    byte[] latest() {
        return seconds.getLast().start();
    }

    Stretch all() {
        return new Stretch(
                seconds.getFirst().start(),
                seconds.stream().flatMap(second -> second.inputs().stream()).toList());
    }
}
