package dev.tickwork.benchmarks.rigid;

import dev.tickwork.benchmarks.Allocations;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Rollback;
import dev.tickwork.benchmarks.Timed;
import dev.tickwork.rigid.RigidWorld;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** What a late input costs the tumbler, whose bodies are all awake: one restore, then eight ticks, stepped and saved. */
@Warmup(iterations = 5, time = 1)
public class RigidRollbackBenchmark extends Timed {
    @Param("1000")
    public int size;

    private Operation rollback = () -> 0;

    private static Rollback.Subject drum(int bodies) {
        TickworkBodies drum = new TickworkBodies(Layout.tumbler(bodies));
        drum.after(TumblerBenchmark.SETTLING_STEPS);
        RigidWorld world = drum.world;
        return new Rollback.Subject(
                world,
                () -> world.step(Layout.STEP_SECONDS),
                () -> world.body(1).applyImpulse(0.1f, 0));
    }

    /** Throws unless rolling back leaves the result as it was. */
    public static void check(int size) {
        Rollback.check(() -> drum(size));
    }

    @Setup
    public void setUp() {
        rollback = new Rollback(drum(size));
    }

    @Benchmark
    public long run(Allocations allocations) {
        return counted(allocations, rollback);
    }
}
