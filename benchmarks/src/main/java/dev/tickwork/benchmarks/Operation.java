package dev.tickwork.benchmarks;

/** One contestant's way of doing a workload, set up and ready to be timed. */
@FunctionalInterface
public interface Operation extends AutoCloseable {
    /** Does the work once, and returns a number that depends on all of it, so that the JIT can drop none. */
    long run();

    /** Returns the outcome so far, where {@link #run} cannot tell it without extra work. It is never timed. */
    default long outcome() {
        return 0;
    }

    /** Frees what the garbage collector cannot. */
    @Override
    default void close() {}
}
