package dev.tickwork.benchmarks.runner;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.openjdk.jmh.runner.RunnerException;

/** The suite of a JMH class that has no peers: a row and a {@code key=microseconds} pair for each of its results. */
record Solo(String name, String description, Class<?> benchmark) implements Suite {
    @Override
    public Report run(Jmh jmh) throws RunnerException {
        return report(jmh.run(benchmark, Map.of()));
    }

    static Report report(List<Score> scores) {
        Table table = new Table("Benchmark", "us/op", "error", "bytes/op");
        StringJoiner lastLine = new StringJoiner(" ");
        for (Score score : scores) {
            StringBuilder label = new StringBuilder(score.method());
            StringBuilder key = new StringBuilder(score.method());
            score.params().forEach((param, value) -> {
                label.append(' ').append(param).append('=').append(value);
                key.append('.').append(value.replaceAll("[\\s=]", "_"));
            });
            table.add(
                    label.toString(),
                    Figures.time(score.micros()),
                    Figures.time(score.error()),
                    Figures.count(score.bytes()));
            lastLine.add(key + "=" + Figures.ratio(score.micros()));
        }
        return new Report(table.toString(), lastLine.toString());
    }
}
