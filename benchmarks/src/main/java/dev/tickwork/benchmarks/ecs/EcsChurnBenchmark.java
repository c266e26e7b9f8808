package dev.tickwork.benchmarks.ecs;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Picks;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Puts a reused component on a random tenth of the entities, queries for it, and removes it. */
public class EcsChurnBenchmark extends Contest {
    @Param({OURS, "tickwork-classes", BASELINE, "artemis", "dominion", "ashley"})
    public String impl = OURS;

    @Param("100000")
    public int size;

    @Param(USUAL)
    public String scene = USUAL;

    @Setup
    public void setUp() {
        start(create(impl, size, scene));
    }

    @Override
    public Operation create(String impl, int size, String scene) {
        return new Marking(Stores.filled(impl, size, scene), new Picks(size / 10, size));
    }

    @Override
    protected int checkedOperations() {
        return 5;
    }

    private record Marking(Store store, Picks picks) implements Operation {
        @Override
        public long run() {
            return store.markAndUnmark(picks.next());
        }

        @Override
        public void close() {
            store.close();
        }
    }
}
