package dev.tickwork.benchmarks.seek;

import dev.tickwork.math.Rng;
import dev.tickwork.replay.Replay;
import dev.tickwork.samples.breakout.Breakout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Seeks to random ticks in an hour of Breakout. Each seek is timed alone, so that the slowest is reported too. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 5, time = 2)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class SeekBenchmark {
    private final Rng random = new Rng(2);
    private final long[] hashes = new long[HourOfBreakout.TICKS + 1];
    private Replay.Cursor cursor;

    public SeekBenchmark() {}

    @Setup
    public void recordAndPlayThrough() throws IOException {
        Path file = Files.createTempFile("hour", ".replay");
        try {
            HourOfBreakout.record(file);
            System.out.println("The hour takes " + Files.size(file) + " bytes");
            cursor = Replay.read(file).open(Breakout.game());
        } finally {
            Files.delete(file);
        }
        hashes[0] = cursor.simulation().hash();
        for (int tick = 1; tick < hashes.length; tick++) {
            cursor.next();
            hashes[tick] = cursor.simulation().hash();
        }
    }

    @Benchmark
    public void seekAnywhere() {
        int tick = random.nextInt(hashes.length);
        if (cursor.seek(tick).hash() != hashes[tick]) {
            throw new IllegalStateException("Seeking to tick " + tick + " gave another hash than playing there");
        }
    }
}
