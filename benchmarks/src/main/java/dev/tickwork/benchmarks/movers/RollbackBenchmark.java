package dev.tickwork.benchmarks.movers;

import dev.tickwork.benchmarks.Allocations;
import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Timed;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** What a late input costs a networked game: one restore, then eight ticks, each stepped and saved. */
@Warmup(iterations = 5, time = 1) // A frame is slow and runs much code, so the JIT needs longer.
public class RollbackBenchmark extends Timed {
    @Param("10000")
    public int size;

    private Operation rollback = () -> 0;

    /** Throws a {@link Disagreement} unless rolling back leaves the result as it was. */
    public static void check(int size) {
        Rollback.check(size);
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
