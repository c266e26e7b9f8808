package dev.tickwork.benchmarks.runner;

import java.io.PrintStream;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.format.OutputFormat;

/** Shows a JMH run as a line for each result, growing by a mark an iteration. Failures come through in full. */
final class Progress implements OutputFormat {
    private final PrintStream out;

    Progress(PrintStream out) {
        this.out = out;
    }

    @Override
    public void startBenchmark(BenchmarkParams params) {
        String[] name = params.getBenchmark().split("\\.", -1);
        StringBuilder line = new StringBuilder(name[name.length - 2] + "." + name[name.length - 1]);
        for (String key : params.getParamsKeys()) line.append(' ').append(params.getParam(key));
        out.printf("%-60s ", line);
    }

    @Override
    public void iterationResult(BenchmarkParams benchmark, IterationParams params, int index, IterationResult result) {
        out.print(params.getType() == IterationType.WARMUP ? '.' : '*');
        out.flush();
    }

    @Override
    public void endBenchmark(@Nullable BenchmarkResult result) {
        if (result == null) out.println(" failed");
        else out.println(" " + Figures.time(result.getPrimaryResult().getScore()) + " " + result.getScoreUnit());
    }

    @Override
    public void println(String text) {
        // JMH starts its own commentary with this mark.
        if (!text.isBlank() && !text.startsWith("#")) out.println(text);
    }

    @Override
    public void print(String text) {
        out.print(text);
    }

    @Override
    public void write(int value) {
        out.write(value);
    }

    @Override
    public void write(byte[] bytes) {
        out.writeBytes(bytes);
    }

    @Override
    public void flush() {
        out.flush();
    }

    @Override
    public void iteration(BenchmarkParams benchmark, IterationParams params, int index) {}

    @Override
    public void startRun() {}

    @Override
    public void endRun(Collection<RunResult> results) {}

    @Override
    public void verbosePrintln(String text) {}

    @Override
    public void close() {}
}
