package com.example.starter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tickwork.core.Simulation;
import dev.tickwork.replay.Determinism;
import dev.tickwork.replay.Replay;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CoinDashTest {
    @Test
    void walkingIntoTheCoinWakesAGhost() {
        Simulation game = CoinDash.game().simulate(1).withSyncTest();
        game.pilot(0).hold(CoinDash.Move.RIGHT);
        game.step(40);
        assertEquals(1, game.scene(CoinDash.class).ghosts.size());
    }

    @Test
    void nothingInAStepDiffersBetweenMachines() {
        Determinism.assertHolds(CoinDash.game());
    }

    @Test
    void recordedGameStillPlaysTheSame() {
        Replay.assertPlays(CoinDash.game(), Path.of("src/test/replays/autopilot.replay"));
    }
}
