package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Contest;
import java.util.List;
import java.util.StringJoiner;
import org.openjdk.jmh.runner.RunnerException;

/** Times ours and the baseline at each race's size and at ten times that. Growth of 10 is linear. */
record Growth(List<Race> races) implements Suite {
    private static final List<String> IMPLS = List.of(Contest.OURS, Contest.BASELINE);

    @Override
    public String name() {
        return "growth";
    }

    @Override
    public String description() {
        return "each workload at ten times the size, against the baseline's growth";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        jmh.forkOnce();
        Table table = new Table(
                "Benchmark", "ours, us", "at 10x, us", "our growth", "baseline's growth", "ours / baseline's");
        StringJoiner lastLine = new StringJoiner(" ");
        for (Race race : races) {
            Contest contest = race.contest();
            Standings small = jmh.time(contest, IMPLS, contest.usualSize(), Contest.USUAL);
            Standings large = jmh.race(contest, IMPLS, contest.usualSize() * 10, Contest.USUAL);
            double ours = large.ours().micros() / small.ours().micros();
            double baseline = large.baseline().micros() / small.baseline().micros();
            table.add(
                    race.name(),
                    Figures.time(small.ours().micros()),
                    Figures.time(large.ours().micros()),
                    Figures.ratio(ours),
                    Figures.ratio(baseline),
                    Figures.ratio(ours / baseline));
            lastLine.add(race.name() + "=" + Figures.ratio(ours / baseline));
        }
        return new Report(table.toString(), lastLine.toString());
    }
}
