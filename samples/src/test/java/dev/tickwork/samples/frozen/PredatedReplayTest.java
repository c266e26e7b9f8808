package dev.tickwork.samples.frozen;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.replay.Replay;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PredatedReplayTest {
    @Test
    void replayOfAMendedFaultNamesTheCorrectionThatItPredates() {
        assertThatThrownBy(() -> Replay.assertPlays(Shaft.game(), Path.of("src/test/frozen/shaft.replay")))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("predates the correction physics-sinking-lifts")
                .hasMessageNotContainingAny("physics-lips", "physics-stacks", "physics-jams");
    }
}
