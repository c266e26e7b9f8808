package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.broadphase.BroadPhaseBenchmark;
import dev.tickwork.benchmarks.pools.PoolsBenchmark;
import java.util.ArrayList;
import java.util.List;

/** Every name that {@code benchmarks/run} takes. */
final class Suites {
    static final Race POOLS = new Race(
            "pools", "free 1,000 of 10,000 objects, acquire 1,000, move all", new PoolsBenchmark(), 1.5);
    static final Race BROAD_PHASE = new Race(
            "broadphase", "move 10,000 boxes and find the overlapping pairs", new BroadPhaseBenchmark(), 15);

    /** The contests with peers, which a run with no name charts. */
    static final List<Race> RACES = List.of(POOLS, BROAD_PHASE);

    private Suites() {}

    static List<Suite> all() {
        List<Suite> all = new ArrayList<>(RACES);
        // A JMH class with no peers needs only a line here: all.add(new Solo("name", "what it does", Its.class));
        return all;
    }
}
