package dev.tickwork.benchmarks.runner;

import java.util.Map;

/**
 * One row of JMH's results.
 *
 * @param micros mean microseconds per operation
 * @param error half the width of its 99.9% confidence interval, or NaN after too few iterations
 * @param bytes bytes allocated per operation
 */
record Score(String method, Map<String, String> params, double micros, double error, double bytes) {
    String param(String name) {
        return params.getOrDefault(name, "");
    }

    String impl() {
        return param("impl");
    }
}
