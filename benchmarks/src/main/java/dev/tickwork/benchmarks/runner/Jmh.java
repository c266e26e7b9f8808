package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Contest;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs JMH for one suite, and keeps all its results in one JSON file. */
final class Jmh {
    private final Options userOptions;
    private final Path json;
    private final PrintStream progress;
    private final List<RunResult> results = new ArrayList<>();
    private int forks;

    Jmh(Options userOptions, Path json, PrintStream progress) {
        this.userOptions = userOptions;
        this.json = json;
        this.progress = progress;
    }

    /** Makes later runs use one JVM for each result, unless the user asked otherwise. For suites with many results. */
    void forkOnce() {
        forks = 1;
    }

    /** Checks that the contestants agree, then times them. */
    Standings race(Contest contest, List<String> impls, int size, String scene) throws RunnerException {
        progress.println("Checking the answers of " + String.join(", ", impls));
        contest.check(impls, size, scene);
        return time(contest, impls, size, scene);
    }

    Standings time(Contest contest, List<String> impls, int size, String scene) throws RunnerException {
        return new Standings(run(
                contest.getClass(),
                Map.of("impl", impls, "size", List.of(Integer.toString(size)), "scene", List.of(scene))));
    }

    /** Runs every benchmark of a class, with these parameters in place of its own. */
    List<Score> run(Class<?> benchmark, Map<String, List<String>> params) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(userOptions)
                .include("^" + Pattern.quote(benchmark.getName() + "."))
                .timeUnit(TimeUnit.MICROSECONDS)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true);
        if (forks > 0 && !userOptions.getForkCount().hasValue()) options.forks(forks);
        params.forEach((name, values) -> options.param(name, values.toArray(String[]::new)));
        Collection<RunResult> latest = new Runner(options.build(), new Progress(progress)).run();
        results.addAll(latest);
        ResultFormatFactory.getInstance(ResultFormatType.JSON, json.toString()).writeOut(results);
        List<Score> scores = new ArrayList<>();
        for (RunResult run : latest) {
            Score mean = score(run);
            scores.add(mean);
            // This mode times operations one by one, which a benchmark asks for when its worst case matters.
            if (run.getParams().getMode() == Mode.SampleTime) {
                double slowest = run.getPrimaryResult().getStatistics().getMax();
                scores.add(new Score(mean.method() + "-slowest", mean.params(), slowest, Double.NaN, Double.NaN));
            }
        }
        return scores;
    }

    private static Score score(RunResult run) {
        BenchmarkParams params = run.getParams();
        if (params.getMode() == Mode.Throughput) {
            throw new IllegalArgumentException("These reports compare times, so they cannot use throughput mode");
        }
        Map<String, String> values = new LinkedHashMap<>();
        for (String key : params.getParamsKeys()) values.put(key, params.getParam(key));
        Result<?> time = run.getPrimaryResult();
        return new Score(
                params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1),
                values,
                time.getScore(),
                time.getScoreError(),
                bytesPerOperation(run));
    }

    /** Prefers the exact count of {@link dev.tickwork.benchmarks.Allocations}, where the benchmark keeps one. */
    private static double bytesPerOperation(RunResult run) {
        double counted = secondary(run, "allocatedBytes") / secondary(run, "operations");
        return Double.isNaN(counted) ? secondary(run, "gc.alloc.rate.norm") : counted;
    }

    private static double secondary(RunResult run, String name) {
        Result<?> result = run.getSecondaryResults().get(name);
        return result == null ? Double.NaN : result.getScore();
    }
}
