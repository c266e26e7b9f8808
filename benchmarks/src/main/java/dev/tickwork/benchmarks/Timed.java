package dev.tickwork.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The settings that every benchmark inherits. JMH's command line overrides them. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = Timed.FORKS,
        jvmArgsPrepend = {Timed.LEAST_HEAP, Timed.MOST_HEAP, Timed.COLLECTOR})
public abstract class Timed {
    public static final int FORKS = 2;
    public static final String LEAST_HEAP = "-Xms2g";
    public static final String MOST_HEAP = "-Xmx2g";
    public static final String COLLECTOR = "-XX:+UseG1GC";

    protected Timed() {}

    /** Runs an operation for a benchmark method, counting exactly what it allocates. */
    protected static long counted(Allocations allocations, Operation operation) {
        return allocations.count(operation);
    }
}
