package dev.tickwork.benchmarks.rigid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Operation;
import java.util.List;
import org.junit.jupiter.api.Test;

class RigidBenchmarksTest {
    @Test
    void everyContestantHoldsThePyramidAndTumblesTheDrum() {
        for (Contest contest : List.of(new PyramidBenchmark(), new TumblerBenchmark())) {
            contest.check(contest.contestants(), 28, Contest.USUAL);
        }
        Operation drum = new TumblerBenchmark().create(Contest.OURS, 28, Contest.USUAL);
        assertThat(drum.run()).isNotEqualTo(drum.run());
    }

    @Test
    void theUsualPyramidHasFortyBoxesAtItsBase() {
        assertThat(Layout.pyramid(820).loose())
                .hasSize(820)
                .filteredOn(box -> box.y() == -0.5f)
                .hasSize(40);
    }

    @Test
    void rollingTheDrumBackChangesNothing() {
        RigidRollbackBenchmark.check(40);
    }
}
