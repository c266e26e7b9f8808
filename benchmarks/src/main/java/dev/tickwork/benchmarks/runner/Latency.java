package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.net.Delays;
import dev.tickwork.benchmarks.net.LaggedMatch;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.openjdk.jmh.runner.RunnerException;

/** How late input shows in a four-player match, in both architectures. It runs in real time, so JMH has no part. */
record Latency(String name, List<Integer> lags, List<Integer> jitters) implements Suite {
    private static final int WARM_UP_TICKS = 100;
    private static final int SECONDS = 7;

    @Override
    public String description() {
        return "play the maze with four players at round trips of " + lags + " ms";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        Table table = new Table(
                "Mode",
                "lag",
                "jitter",
                "own screen, ms",
                "others' screens, ms",
                "ticks a rollback",
                "kB/s",
                "ticks/s");
        StringJoiner lastLine = new StringJoiner(" ");
        try {
            for (String mode : List.of("server", "peers")) {
                LaggedMatch.play(mode.equals("peers"), 0, 0, WARM_UP_TICKS, 2); // For the JIT.
                for (int lag : lags) {
                    for (int jitter : jitters) {
                        System.err.println(mode + ", lag " + lag + ", jitter " + jitter + "...");
                        LaggedMatch.Result result =
                                LaggedMatch.play(mode.equals("peers"), lag, jitter, WARM_UP_TICKS, SECONDS);
                        table.add(
                                mode,
                                Integer.toString(lag),
                                Integer.toString(jitter),
                                describe(result.own()),
                                describe(result.others()),
                                tenths(result.rollbackTicks()),
                                tenths(result.bytesPerSecond() / 1000),
                                tenths(result.ticksPerSecond()));
                        lastLine.add(mode + "." + lag + "." + jitter + "="
                                + Math.round(result.others().mean()));
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunnerException("Interrupted", e);
        }
        return new Report(table + "\nDelays are mean / standard deviation / 99th percentile.\n", lastLine.toString());
    }

    private static String describe(Delays.Summary delay) {
        return Math.round(delay.mean()) + " / " + Math.round(delay.spread()) + " / " + Math.round(delay.percentile99());
    }

    static String tenths(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
