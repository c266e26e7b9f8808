package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Contest;
import java.util.Comparator;
import java.util.List;

/** The scores of one contest at one size, and the ratios between them. */
record Standings(List<Score> scores) {
    Score ours() {
        return of(Contest.OURS);
    }

    Score baseline() {
        return of(Contest.BASELINE);
    }

    Score fastestPeer() {
        return scores.stream()
                .filter(score -> isPeer(score.impl()))
                .min(Comparator.comparingDouble(Score::micros))
                .orElseThrow(() -> new IllegalArgumentException("No peer was run, so there is nothing to compare"));
    }

    /** Returns the fastest peer's time over ours. */
    double ratio() {
        return fastestPeer().micros() / ours().micros();
    }

    /** Returns our time over the baseline's. */
    double limit() {
        return ours().micros() / baseline().micros();
    }

    List<Score> fastestFirst() {
        return scores.stream().sorted(Comparator.comparingDouble(Score::micros)).toList();
    }

    Table table() {
        Table table = new Table("Implementation", "us/op", "error", "bytes/op", "time / ours");
        for (Score score : fastestFirst()) {
            table.add(
                    score.impl(),
                    Figures.time(score.micros()),
                    Figures.time(score.error()),
                    Figures.count(score.bytes()),
                    Figures.ratio(score.micros() / ours().micros()));
        }
        return table;
    }

    String lastLine() {
        boolean hasBaseline = scores.stream().anyMatch(score -> score.impl().equals(Contest.BASELINE));
        return "peer=" + fastestPeer().impl() + " ratio=" + Figures.ratio(ratio())
                + (hasBaseline ? " limit=" + Figures.ratio(limit()) : "") + " bytes=" + Math.round(ours().bytes());
    }

    static boolean isPeer(String impl) {
        return !impl.startsWith(Contest.OURS) && !impl.equals(Contest.BASELINE);
    }

    Score of(String impl) {
        return scores.stream()
                .filter(score -> score.impl().equals(impl))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(impl + " was not run, so there is nothing to compare"));
    }
}
