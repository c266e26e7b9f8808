package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Contest;
import java.util.List;
import java.util.StringJoiner;
import org.openjdk.jmh.runner.RunnerException;

/** Is {@link Growth} for the races that have no baseline. */
record RigidGrowth(List<Race> races) implements Suite {
    private static final List<String> IMPLS = List.of(Contest.OURS);

    @Override
    public String name() {
        return "rigid-growth";
    }

    @Override
    public String description() {
        return "the pyramid and the tumbler at ten times the size, where 10 is linear";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        jmh.forkOnce();
        Table table = new Table("Benchmark", "ours, us", "at 10x, us", "growth");
        StringJoiner lastLine = new StringJoiner(" ");
        for (Race race : races) {
            Contest contest = race.contest();
            double small = jmh.time(contest, IMPLS, contest.usualSize(), Contest.USUAL)
                    .ours()
                    .micros();
            double large = jmh.race(contest, IMPLS, contest.usualSize() * 10, Contest.USUAL)
                    .ours()
                    .micros();
            table.add(race.name(), Figures.time(small), Figures.time(large), Figures.ratio(large / small));
            lastLine.add(race.name() + "=" + Figures.ratio(large / small));
        }
        return new Report(table.toString(), lastLine.toString());
    }
}
