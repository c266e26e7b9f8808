package dev.tickwork.benchmarks.runner;

import java.util.List;
import java.util.StringJoiner;

/** The report of a run of every race, as Markdown for the manual. */
final class Summary {
    private Summary() {}

    static Report of(List<Race.Outcome> outcomes) {
        Table table =
                new Table("Benchmark", "Ours, us", "Fastest peer", "Peer / ours", "Ours / baseline", "Our bytes/op");
        StringBuilder details = new StringBuilder();
        StringJoiner lastLine = new StringJoiner(" ");
        for (Race.Outcome outcome : outcomes) {
            Race race = outcome.race();
            Standings standings = outcome.standings();
            table.add(
                    "`" + race.name() + "`",
                    Figures.time(standings.ours().micros()),
                    standings.fastestPeer().impl(),
                    Figures.ratio(standings.ratio()),
                    Figures.ratio(standings.limit()),
                    Figures.count(standings.ours().bytes()));
            details.append("\n`" + race.name() + "`: " + race.description() + "\n\n" + outcome.text());
            lastLine.add(race.name() + "=" + Figures.ratio(standings.ratio()));
        }
        return new Report(table + "\nMeasured on " + machine() + ".\n" + details, lastLine.toString());
    }

    static String machine() {
        return System.getProperty("java.vm.name") + " " + System.getProperty("java.version") + ", "
                + System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", "
                + Runtime.getRuntime().availableProcessors() + " cores";
    }
}
