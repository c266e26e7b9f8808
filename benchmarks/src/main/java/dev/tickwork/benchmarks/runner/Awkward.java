package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Contest;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.openjdk.jmh.runner.RunnerException;

/** Times ours beside the strongest peers on scenes that an engine tuned for the usual ones could do badly. */
record Awkward(List<Case> cases) implements Suite {
    /** A scene of a race, at its own size. */
    record Case(Race race, String scene, int size, List<String> peers) {}

    @Override
    public String name() {
        return "awkward";
    }

    @Override
    public String description() {
        return "one clump, mixed sizes, a wide world, resting bodies, long churn, changing references";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        jmh.forkOnce();
        Table table = new Table("Case", "size", "ours, us", "our bytes/op", "fastest peer", "its us", "peer / ours");
        StringJoiner lastLine = new StringJoiner(" ");
        for (Case awkward : cases) {
            List<String> impls = new ArrayList<>(List.of(Contest.OURS));
            impls.addAll(awkward.peers());
            Standings standings = jmh.race(awkward.race().contest(), impls, awkward.size(), awkward.scene());
            String key = awkward.race().name() + "." + awkward.scene();
            table.add(
                    key,
                    Figures.count(awkward.size()),
                    Figures.time(standings.ours().micros()),
                    Figures.count(standings.ours().bytes()),
                    standings.fastestPeer().impl(),
                    Figures.time(standings.fastestPeer().micros()),
                    Figures.ratio(standings.ratio()));
            lastLine.add(key + "=" + Figures.ratio(standings.ratio()));
        }
        return new Report(table.toString(), lastLine.toString());
    }
}
