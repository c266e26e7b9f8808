package dev.tickwork.samples.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Simulation;
import dev.tickwork.ui.DebugOverlay;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StressTest {
    private long nanos;

    /** Runs on a pretend machine, whose frames take so many milliseconds for a number of balls. */
    private String runOn(IntToLongFunction frameMillis, String... args) {
        try (Engine engine = Stress.game().start(() -> nanos, args)) {
            while (engine.frame()) {
                nanos += frameMillis.applyAsLong(
                                engine.simulation().scene(Stress.class).balls())
                        * 1_000_000;
                assertThat(engine.simulation().tick()).isLessThan(1000);
            }
            assertThat(Objects.requireNonNull(engine.view().find(DebugOverlay.class))
                            .isShown())
                    .isTrue();
            return engine.finish();
        }
    }

    private static int sprites(String lastLine) {
        return Integer.parseInt(lastLine.replaceAll(".*sprites=(\\d+).*", "$1"));
    }

    @Test
    void stopsAddingWhereTheFrameRateFallsWithOrWithoutTheAutopilot() {
        assertThat(sprites(runOn(balls -> balls < 100 ? 5 : 40, "--headless"))).isBetween(100, 130);
        assertThat(sprites(runOn(balls -> balls < 300 ? 5 : 40, "--headless", "--autopilot")))
                .isBetween(300, 360);
    }

    @Test
    void aRecordingReplaysTheSameOnAFasterMachine(@TempDir Path folder) {
        String file = folder.resolve("stress.replay").toString();
        String recorded = runOn(balls -> balls < 100 ? 5 : 40, "--headless", "--record", file, "--sync-test");
        String replayed = runOn(balls -> 1, "--headless", "--replay", file);
        assertThat(replayed.split(" ")).contains(recorded.split(" "));
    }

    @Test
    void aHiccupOnlyPausesTheAdding() {
        Simulation simulation = Stress.game().simulate(1);
        for (int rate : new int[] {60, 20, 20, 20, 60}) {
            simulation.input(0).setCommand(rate);
            simulation.step();
        }
        assertThat(simulation.scene(Stress.class).balls()).isEqualTo(2);
        assertThat(simulation.scene(Stress.class).isFull()).isFalse();
    }
}
