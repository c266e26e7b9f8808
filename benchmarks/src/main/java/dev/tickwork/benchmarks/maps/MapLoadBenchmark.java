package dev.tickwork.benchmarks.maps;

import dev.tickwork.assets.TileMap;
import dev.tickwork.benchmarks.Timed;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Reading and fingerprinting a Tiled map, as the first thing that a new JVM does: the wait that a player has. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(5)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up methods.
public class MapLoadBenchmark extends Timed {
    @Param("1000")
    public int side;

    @Param({"csv", "zlib", "json"})
    public String format = "csv";

    private MapFolder folder;
    private TileMap map;

    @Setup(Level.Iteration)
    public void writeMap() throws IOException {
        folder = new MapFolder(side, format);
        map = folder.freshCopy();
    }

    @Benchmark
    public long load() {
        return map.fingerprint();
    }

    @TearDown(Level.Iteration)
    public void deleteMap() throws IOException {
        folder.close();
    }
}
