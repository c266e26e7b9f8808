package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Contest;
import org.openjdk.jmh.runner.RunnerException;

/** The suite of a {@link Contest}: checks the answers, then times everyone in one JMH run. */
record Race(String name, String description, Contest contest, Addendum addendum) implements Suite {
    /** Measures whatever else belongs under a race's table, and returns it as Markdown. */
    interface Addendum {
        String run(Jmh jmh, Contest contest, Standings standings) throws RunnerException;
    }

    /** A race that has been run, with its tables as Markdown. */
    record Outcome(Race race, Standings standings, String text) {}

    Race(String name, String description, Contest contest) {
        this(name, description, contest, (jmh, sameContest, standings) -> "");
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        Outcome outcome = measure(jmh);
        return new Report(outcome.text(), outcome.standings().lastLine());
    }

    Outcome measure(Jmh jmh) throws RunnerException {
        Standings standings = jmh.race(contest, contest.contestants(), contest.usualSize(), Contest.USUAL);
        return new Outcome(this, standings, standings.table() + addendum.run(jmh, contest, standings));
    }
}
