package dev.tickwork.benchmarks.snapshot;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.benchmarks.Contest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotBenchmarkTest {
    @ParameterizedTest
    @ValueSource(strings = {"usual", "rewired"})
    void everyRoundTripIsExact(String scene) {
        Contest snapshot = new SnapshotBenchmark();
        assertThatCode(() -> snapshot.check(snapshot.contestants(), 300, scene)).doesNotThrowAnyException();
    }

    @Test
    void aContestantThatCopiesNothingIsCaught() {
        Keeper idle = new Keeper() {
            private Thing[] same = {};

            @Override
            public void save(Thing[] things) {
                same = things;
            }

            @Override
            public Thing[] restore() {
                return same;
            }
        };
        assertThatThrownBy(() -> SnapshotBenchmark.check("idle", idle, 10))
                .hasMessage("idle did not restore what it saved");
    }
}
