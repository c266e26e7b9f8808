package dev.tickwork.benchmarks.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.RunnerException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class RunnerTest {
    private static final Standings STANDINGS = new Standings(List.of(
            score("tickwork", 20),
            score("tickwork-other", 12),
            score("floor", 8),
            score("slow", 5000),
            score("quick", 25)));
    private static final List<Race.Outcome> OUTCOMES = List.of(new Race.Outcome(Suites.POOLS, STANDINGS, ""));

    private static Score score(String impl, double micros) {
        return new Score("run", Map.of("impl", impl), micros, Double.NaN, 0.2);
    }

    @Test
    void theLastLineNamesTheFastestPeerAndNeverTheBaselineOrTheEngine() {
        assertThat(STANDINGS.lastLine()).isEqualTo("peer=quick ratio=1.25 limit=2.50 bytes=0");
    }

    @Test
    void figuresAreTheSameInEveryLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(STANDINGS.table() + STANDINGS.lastLine()).contains("5,000", "8.00", "ratio=1.25");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void theSummaryShowsTheRatioToTheFastestPeer() {
        assertThat(Summary.of(OUTCOMES).text()).containsPattern("`pools` .* 1\\.25 \\|");
    }

    @Test
    void theChartIsXmlWithBarsInProportionToSpeed() throws Exception {
        NodeList rects = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(Chart.draw(OUTCOMES).getBytes(UTF_8)))
                .getElementsByTagName("rect");
        List<String> widths = new ArrayList<>();
        for (int i = 1; i < rects.getLength(); i++) widths.add(((Element) rects.item(i)).getAttribute("width"));
        assertThat(widths).containsExactly("370", "247", "148", "118", "1");
    }

    @Test
    void aSuiteWithNoPeersReportsEachResult() {
        Score score = new Score("seek", Map.of("ticks", "600"), 1234.5, 1, 0);
        assertThat(Solo.report(List.of(score, score("a b", 2))).lastLine()).isEqualTo("seek.600=1234.50 run.a_b=2.00");
    }

    @Test
    void theRollbackSearchReportsASizeThatFitsAndIsNearTheLimit() throws RunnerException {
        for (int limit : new int[] {50, 750, 3999, 4000, 12_345, 90_000}) {
            int found = RollbackSearch.search(
                            4000,
                            bodies -> score("", RollbackSearch.FRAME_MICROS * Math.pow((double) bodies / limit, 1.2)))
                    .bodies();
            assertThat(found).isBetween(limit - Math.max(100, limit / 19), limit);
        }
    }

    @Test
    void badUsageExitsWithTwoAndPrintsNoResult(@TempDir Path results) {
        assertThat(refusal(results, "nope"))
                .contains("'nope'")
                .contains(Suites.all().stream().map(Suite::name).toList());
        assertThat(refusal(results, "pools", "movers")).contains("'movers' is out of place");
        assertThat(refusal(results, "pools", "-f", "many")).contains("many");
    }

    @Test
    void jmhKnowsEveryRace() throws IOException {
        try (var list = BenchmarkList.class.getResourceAsStream(BenchmarkList.BENCHMARK_LIST)) {
            assertThat(BenchmarkList.readBenchmarkList(list))
                    .extracting(BenchmarkListEntry::getUserClassQName)
                    .containsAll(Suites.RACES.stream()
                            .map(race -> race.contest().getClass().getName())
                            .toList());
        }
    }

    private static String refusal(Path results, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Main main = new Main(results, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
        assertThat(main.run(List.of(args))).isEqualTo(2);
        assertThat(out.size()).isZero();
        return err.toString(UTF_8);
    }
}
