package dev.tickwork.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.benchmarks.broadphase.BroadPhaseBenchmark;
import dev.tickwork.benchmarks.ecs.EcsChurnBenchmark;
import dev.tickwork.benchmarks.ecs.EcsIterateBenchmark;
import dev.tickwork.benchmarks.pools.PoolsBenchmark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContestTest {
    @Test
    void everyPoolGivesTheSameSums() {
        Contest pools = new PoolsBenchmark();
        pools.check(pools.contestants(), 500, Contest.USUAL);
        assertThat(pools.create(Contest.OURS, 500, Contest.USUAL).run()).isNotZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"usual", "clump", "sizes", "wide", "resting"})
    void everyBroadPhaseFindsTheSamePairs(String scene) {
        Contest contest = new BroadPhaseBenchmark();
        List<String> impls = new ArrayList<>(contest.contestants());
        if (scene.equals("sizes") || scene.equals("wide")) {
            assertThatThrownBy(() -> contest.create(Contest.BASELINE, 200, scene))
                    .hasMessageContaining("baseline cannot");
            impls.remove(Contest.BASELINE);
        }
        contest.check(impls, 200, scene);
        assertThat(contest.create(Contest.OURS, 200, scene).run()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"usual", "churned"})
    void everyEcsMovesAndMarksAlike(String scene) {
        for (Contest contest : List.of(new EcsIterateBenchmark(), new EcsChurnBenchmark())) {
            contest.check(contest.contestants(), 500, scene);
            Operation ours = contest.create(Contest.OURS, 500, scene);
            assertThat(ours.run() + ours.outcome()).isNotEqualTo(ours.run() + ours.outcome());
        }
    }

    @Test
    void aContestantThatGoesWrongLaterIsNamed() {
        Contest contest = new Contest() {
            @Override
            public Operation create(String impl, int size, String scene) {
                int[] calls = {0};
                return () -> ++calls[0] == 7 && impl.equals("sloppy") ? -1 : calls[0];
            }
        };
        assertThatThrownBy(() -> contest.check(List.of("a", "b", "sloppy"), 1, Contest.USUAL))
                .isInstanceOf(Disagreement.class)
                .hasMessageContaining("sloppy and a disagree in operation 7");
    }

    @Test
    void allocationsCountsAnOperationsBytesAndNoneOfItsOwn() {
        Operation idle = () -> 0;
        byte[][] kept = new byte[1][];
        Operation wasteful = () -> {
            kept[0] = new byte[1000];
            return kept[0].length;
        };
        new Allocations().count(wasteful);
        new Allocations().count(idle);
        Allocations allocations = new Allocations();
        allocations.count(idle);
        assertThat(allocations.allocatedBytes).isZero();
        allocations.count(wasteful);
        assertThat(allocations.allocatedBytes).isBetween(1000L, 1032L);
        assertThat(allocations.operations).isEqualTo(2);
    }

    @Test
    void aRoundOfPicksHasNoRepeats() {
        Picks picks = new Picks(90, 100);
        for (int round = 0; round < 100; round++) {
            assertThat(IntStream.of(picks.next()).filter(i -> i >= 0 && i < 100).distinct())
                    .hasSize(90);
        }
    }
}
