package dev.tickwork.benchmarks.crowd;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.benchmarks.Contest;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

class CrowdBenchmarkTest {
    private final Arena arena = new Arena(400);

    private record Placed(IntToDoubleFunction xs, IntToDoubleFunction ys) implements Throng {
        @Override
        public long run() {
            return 0;
        }

        @Override
        public float x(int circle) {
            return (float) xs.applyAsDouble(circle);
        }

        @Override
        public float y(int circle) {
            return (float) ys.applyAsDouble(circle);
        }
    }

    @Test
    void everyContestantPacksItsCirclesAndKeepsThemApart() {
        Contest contest = new CrowdBenchmark();
        assertThatCode(() -> contest.check(contest.contestants(), arena.count, Contest.USUAL))
                .doesNotThrowAnyException();
    }

    @Test
    void aThrongThatIsCrushedOrNeverPackedOrInAWallIsRefused() {
        assertRefused(new Placed(i -> arena.middle + i % 20, i -> arena.middle + i / 20f), "nearest neighbours");
        assertRefused(new Placed(i -> arena.x[i], i -> arena.y[i]), "nearest neighbours");
        assertRefused(new Placed(i -> i == 7 ? 18 : arena.x[i], i -> arena.y[i]), "circle 7 in a wall");
    }

    private void assertRefused(Throng throng, String why) {
        assertThatThrownBy(() -> CrowdBenchmark.check(Contest.OURS, throng, arena))
                .hasMessageContaining(why);
    }
}
