package dev.tickwork.benchmarks.horde;

import dev.tickwork.benchmarks.Allocations;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Timed;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Times a rollback at the horde sample's {@link Peak}. A 60 Hz frame has 16,667 microseconds. */
public class HordeBenchmark extends Timed {
    private Operation peak = () -> 0;

    @Setup
    public void setUp() {
        peak = new Peak();
    }

    @Benchmark
    public long rollback(Allocations allocations) {
        return counted(allocations, peak);
    }
}
