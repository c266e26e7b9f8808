package dev.tickwork.benchmarks.runner;

import org.openjdk.jmh.runner.RunnerException;

/** What one name given to {@code benchmarks/run} measures and reports. {@link Suites} lists them. */
interface Suite {
    String name();

    /** Returns what one operation is, as a phrase. */
    String description();

    Report run(Jmh jmh) throws RunnerException;
}
