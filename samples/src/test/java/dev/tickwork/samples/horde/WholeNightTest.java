package dev.tickwork.samples.horde;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Simulation;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class WholeNightTest {
    private static final int PEAK = 3000;

    @Test
    void theAutopilotWinsThroughThousandsOfFoesWithNoGarbageAndStaysInSync() {
        try (Engine engine = Horde.game().start("--headless", "--autopilot", "--seed=1", "--ticks=45000", "--stats")) {
            Simulation game = engine.simulation();
            Simulation atPeak = null;
            Simulation atBoss = null;
            while (engine.frame()) {
                if (!(game.scenes().get(0) instanceof Night night)) continue;
                if (atPeak == null && night.foeCount() > PEAK) atPeak = game.copy();
                if (atBoss == null && night.boss.move == Boss.Move.CHARGE) atBoss = game.copy();
            }
            assertThat(engine.finish()).endsWith("scene=Won garbage=0");
            assertThat(game.profile(0, Progress.class).wins()).isEqualTo(1);
            for (Simulation moment : Arrays.asList(atPeak, atBoss)) {
                assertThat(moment).isNotNull();
                moment.pilot(0);
                moment.pilot(1);
                moment.withSyncTest().autoplay(95);
            }
        }
    }
}
