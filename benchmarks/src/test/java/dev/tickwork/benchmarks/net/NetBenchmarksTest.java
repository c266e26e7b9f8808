package dev.tickwork.benchmarks.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetBenchmarksTest {
    @Test
    @Tag("slow")
    void botsKeepTheirSeatsAndTicksAtARealHub(@TempDir Path folder) throws Exception {
        try (LoadedHub hub = new LoadedHub(folder)) {
            hub.fill(8);
            // A relay's clock stops two seconds beyond what is acknowledged, and it turns away a bot that errs.
            hub.play(2.5);
            LoadedHub.Result result = hub.play(1);

            assertThat(result.players()).isEqualTo(8);
            assertThat(result.slowestTicksPerSecond()).isPositive();
        }
    }

    @Test
    void aLoadWhoseTicksAreFewOrLateHasNotKeptUp() {
        assertThat(new LoadedHub.Result(400, 0.5, 0.5, 60, 0.01).keptUp()).isTrue();
        assertThat(new LoadedHub.Result(400, 0.5, 0.5, 58, 0.01).keptUp()).isFalse();
        assertThat(new LoadedHub.Result(400, 0.5, 0.5, 60, 0.2).keptUp()).isFalse();
    }

    @Test
    void aTurnIsTimedFromItsOwnPressWhicheverMachinePrintedFirst() {
        List<String> lines = List.of(
                "turn 140000000 0 1 other",
                "turn 1350000000 0 1 other",
                "turn 9000000000 0 1 other",
                "room=ABCDEF",
                "turn 10000000 0 1 pressed",
                "turn 20000000 0 1 own",
                "turn 1200000000 0 1 pressed");

        Delays.Summary others = LanMachine.delays(lines, 0, 2_000_000_000).others();

        assertThat(others.count()).isEqualTo(2);
        assertThat(others.mean()).isEqualTo(140);
        assertThat(others.percentile99()).isEqualTo(150);
    }
}
