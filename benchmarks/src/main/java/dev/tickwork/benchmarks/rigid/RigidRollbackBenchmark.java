package dev.tickwork.benchmarks.rigid;

import dev.tickwork.benchmarks.Allocations;
import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Timed;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import dev.tickwork.rigid.RigidWorld;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** What a late input costs the tumbler, whose bodies are all awake: one restore, then eight ticks, stepped and saved. */
@Warmup(iterations = 5, time = 1)
public class RigidRollbackBenchmark extends Timed {
    private static final int TICKS = 8;

    @Param("1000")
    public int size;

    private Operation rollback = () -> 0;

    private static final class Rollback implements Operation {
        final States states = new States(StateTypes.of(Rollback.class));
        final RigidWorld world;
        private final Snapshot[] history = new Snapshot[TICKS + 1];
        private int oldest;

        Rollback(int bodies) {
            TickworkBodies drum = new TickworkBodies(Layout.tumbler(bodies));
            drum.after(TumblerBenchmark.SETTLING_STEPS);
            world = drum.world;
            Arrays.setAll(history, tick -> new Snapshot());
            states.save(world, history[0]);
        }

        @Override
        public long run() {
            states.restore(history[oldest]);
            steer();
            for (int tick = 1; tick <= TICKS; tick++) {
                world.step(Layout.STEP_SECONDS);
                states.save(world, history[(oldest + tick) % history.length]);
            }
            oldest = (oldest + 1) % history.length;
            return oldest;
        }

        /** The late input. */
        void steer() {
            world.body(1).applyImpulse(0.1f, 0);
        }
    }

    /** Throws a {@link Disagreement} unless a world that keeps rolling back ends up as one that never does. */
    public static void check(int size) {
        int frames = 20;
        Rollback rolled = new Rollback(size);
        for (int frame = 0; frame < frames; frame++) rolled.run();
        Rollback straight = new Rollback(size);
        for (int tick = 1; tick < frames + TICKS; tick++) {
            if (tick <= frames) straight.steer();
            straight.world.step(Layout.STEP_SECONDS);
        }
        if (rolled.states.hash(rolled.world) != straight.states.hash(straight.world)) {
            throw new Disagreement("rolling back changed the world's state");
        }
    }

    @Setup
    public void setUp() {
        rollback = new Rollback(size);
    }

    @Benchmark
    public long run(Allocations allocations) {
        return counted(allocations, rollback);
    }
}
