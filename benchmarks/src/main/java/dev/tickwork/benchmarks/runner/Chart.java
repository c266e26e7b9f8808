package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Contest;
import java.util.List;

/** Draws the races as an SVG bar chart. A bar is a speed, so the fastest of each race has the longest. */
final class Chart {
    private static final int WIDTH = 760;
    private static final int MARGIN = 20;
    private static final int BAR_LEFT = 190;
    private static final int BAR_LENGTH = 370;
    private static final int ROW = 20;

    private final StringBuilder body = new StringBuilder();
    private int y = MARGIN;

    private Chart() {}

    static String draw(List<Race.Outcome> outcomes) {
        Chart chart = new Chart();
        chart.line("font-size='17' font-weight='bold'", "Operations per second: longer is faster");
        chart.line(
                "fill='#59636e'",
                "Each group has its own scale. The baseline, \"floor\", is code written by hand for that one workload.");
        outcomes.forEach(chart::group);
        chart.y += ROW / 2;
        chart.line("fill='#59636e'", Summary.machine());
        return "<svg xmlns='http://www.w3.org/2000/svg' width='" + WIDTH + "' height='" + (chart.y + MARGIN)
                + "' font-family='sans-serif' font-size='13' fill='#1f2328'>\n"
                + "<title>Tickwork beside its peers</title>\n"
                + "<rect width='100%' height='100%' fill='#ffffff'/>\n" + chart.body + "</svg>\n";
    }

    private void group(Race.Outcome outcome) {
        y += ROW * 2 / 3;
        line("font-weight='bold'", outcome.race().name() + ": " + outcome.race().description());
        List<Score> scores = outcome.standings().fastestFirst();
        double ours = outcome.standings().ours().micros();
        for (Score score : scores) {
            long length = Math.max(1, Math.round(BAR_LENGTH * scores.get(0).micros() / score.micros()));
            boolean peer = Standings.isPeer(score.impl());
            String color = peer ? "#e0913a" : score.impl().equals(Contest.BASELINE) ? "#b6bec7" : "#1f6feb";
            String versus = peer ? " (" + Figures.time(score.micros() / ours) + " \u00d7 ours)" : "";
            y += ROW;
            text(BAR_LEFT - 8, "text-anchor='end'", score.impl());
            body.append("<rect x='" + BAR_LEFT + "' y='" + (y - 12) + "' width='" + length + "' height='15' fill='"
                    + color + "'/>\n");
            text(BAR_LEFT + length + 6, "fill='#59636e'", Figures.time(score.micros()) + " \u00b5s" + versus);
        }
    }

    private void line(String attributes, String content) {
        y += ROW;
        text(MARGIN, attributes, content);
    }

    private void text(long x, String attributes, String content) {
        String escaped = content.replace("&", "&amp;").replace("<", "&lt;");
        body.append("<text x='" + x + "' y='" + y + "' " + attributes + ">" + escaped + "</text>\n");
    }
}
