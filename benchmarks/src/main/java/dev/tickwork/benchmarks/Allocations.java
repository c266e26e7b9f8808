package dev.tickwork.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * Counts the bytes that operations allocate. JMH's GC profiler also counts JMH's own, about 6 KB an iteration, so it
 * never shows 0 for an operation that takes a millisecond. Reading the counter twice adds tens of nanoseconds.
 */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Allocations {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    public long allocatedBytes;
    public long operations;

    /** Runs an operation once, and returns what it does. JMH would take a public method for another counter. */
    long count(Operation operation) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        long result = operation.run();
        allocatedBytes += THREADS.getCurrentThreadAllocatedBytes() - before;
        operations++;
        return result;
    }
}
