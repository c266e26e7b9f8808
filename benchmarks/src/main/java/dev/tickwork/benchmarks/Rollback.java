package dev.tickwork.benchmarks;

import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.util.Arrays;
import java.util.function.Supplier;

/** What a late input costs a networked game: one restore, then eight ticks, each stepped and saved. */
public final class Rollback implements Operation {
    private static final int TICKS = 8;
    private static final int CHECKED_FRAMES = 20;

    /** A world to roll back. With no late input its ticks would repeat exactly, and each save would have little to do. */
    public record Subject(Object state, Runnable step, Runnable lateInput) {}

    private final States states = new States(StateTypes.of(Rollback.class));
    private final Subject subject;
    private final Snapshot[] history = new Snapshot[TICKS + 1];
    private int oldest;

    public Rollback(Subject subject) {
        this.subject = subject;
        Arrays.setAll(history, tick -> new Snapshot());
        states.save(subject.state(), history[0]);
    }

    /** Goes back to the oldest tick and simulates those after it, saving each. The next call starts a tick later. */
    @Override
    public long run() {
        states.restore(history[oldest]);
        subject.lateInput().run();
        for (int tick = 1; tick <= TICKS; tick++) {
            subject.step().run();
            states.save(subject.state(), history[(oldest + tick) % history.length]);
        }
        oldest = (oldest + 1) % history.length;
        return oldest;
    }

    @Override
    public long outcome() {
        return states.hash(subject.state());
    }

    /** Throws a {@link Disagreement} unless a world that keeps rolling back moves, and ends as one that never does. */
    public static void check(Supplier<Subject> subjects) {
        Rollback rolled = new Rollback(subjects.get());
        long start = rolled.outcome();
        for (int frame = 0; frame < CHECKED_FRAMES; frame++) rolled.run();
        Rollback straight = new Rollback(subjects.get());
        for (int tick = 1; tick < CHECKED_FRAMES + TICKS; tick++) {
            if (tick <= CHECKED_FRAMES) straight.subject.lateInput().run();
            straight.subject.step().run();
        }
        if (rolled.outcome() == start) throw new Disagreement("the world that rolled back never changed");
        if (rolled.outcome() != straight.outcome()) throw new Disagreement("rolling back changed the world's state");
    }
}
