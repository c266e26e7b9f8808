package com.example.starter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tickwork.core.Simulation;
import dev.tickwork.replay.Determinism;
import dev.tickwork.replay.Replay;
import dev.tickwork.tools.Playtest;
import dev.tickwork.ui.ScreenTester;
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
    void theTitleScreenStartsTheGame() {
        try (ScreenTester player = ScreenTester.start(CoinDash.game())) {
            player.click("Play");
            assertTrue(player.simulation().scene(CoinDash.class).started);
        }
    }

    @Test
    void aNewBestGoesIntoTheProfile() {
        Simulation game = CoinDash.game().simulate(1);
        game.pilot(0).send(new CoinDash.Play()).hold(CoinDash.Move.RIGHT);
        game.step(40);
        assertEquals(1, game.profile(0, CoinDash.Progress.class).best());
    }

    @Test
    void nothingInAStepDiffersBetweenMachines() {
        Determinism.assertHolds(CoinDash.game());
    }

    @Test
    void recordedGameStillPlaysTheSame() {
        Replay.assertPlays(CoinDash.game(), Path.of("src/test/replays/autopilot.replay"));
    }

    @Test
    void thePlaytesterFindsNoFault() {
        Playtest.assertNoFaults(CoinDash.game(), 20_000);
    }
}
