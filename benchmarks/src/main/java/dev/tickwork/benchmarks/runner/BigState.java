package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.big.BigStateBenchmark;
import org.openjdk.jmh.runner.RunnerException;

/** The cost of a big game's snapshot and check, beyond its step. */
record BigState() implements Suite {
    @Override
    public String name() {
        return "big-state";
    }

    @Override
    public String description() {
        return "snapshot and check 100,000 units and a map of a million cells, with a spawn every other tick";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        Contest contest = new BigStateBenchmark();
        Standings standings = jmh.race(contest, contest.contestants(), contest.usualSize(), Contest.USUAL);
        double step = standings.of(BigStateBenchmark.STEP_ONLY).micros();
        double ours = standings.ours().micros() - step;
        return new Report(
                standings.table().toString(),
                "micros=" + Figures.ratio(ours) + " step=" + Figures.ratio(step) + " limit="
                        + Figures.ratio(ours / (standings.baseline().micros() - step)) + " bytes="
                        + Math.max(
                                0,
                                Math.round(standings.ours().bytes()
                                        - standings
                                                .of(BigStateBenchmark.STEP_ONLY)
                                                .bytes())));
    }
}
