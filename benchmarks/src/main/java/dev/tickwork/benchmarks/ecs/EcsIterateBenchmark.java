package dev.tickwork.benchmarks.ecs;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Operation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Adds velocity to position for every entity. */
public class EcsIterateBenchmark extends Contest {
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
        return new Iterate(Stores.filled(impl, size, scene), size);
    }

    @Override
    protected int checkedOperations() {
        return 5;
    }

    private record Iterate(Store store, int size) implements Operation {
        /** The components that it writes keep the work alive. */
        @Override
        public long run() {
            store.move();
            return 0;
        }

        @Override
        public long outcome() {
            long hash = 0;
            for (int holder = 0; holder < size; holder++) {
                hash = (hash * 31 + Float.hashCode(store.x(holder))) * 31 + Float.hashCode(store.y(holder));
            }
            return hash;
        }

        @Override
        public void close() {
            store.close();
        }
    }
}
