package dev.tickwork.samples.tutorial;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tickwork.core.Simulation;
import dev.tickwork.replay.Determinism;
import dev.tickwork.replay.Replay;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SwarmTest {
    @Test
    void shootingABugScores() {
        Simulation game = Swarm.game().simulate(1).withSyncTest();
        game.autoplay(400);
        assertTrue(game.scene(Arena.class).score > 0);
    }

    @Test
    void sittingStillLosesAndEnterStartsAgain() {
        Simulation game = Swarm.game().simulate(1);
        game.step(3000);
        assertEquals("GameOver", game.sceneName());
        game.pilot(0).hold(Swarm.Action.START);
        game.step();
        assertEquals(3, game.scene(Arena.class).lives);
    }

    @Test
    void nothingInAStepDiffersBetweenMachines() {
        Determinism.assertHolds(Swarm.game());
    }

    @Test
    void recordedGameStillPlaysTheSame() {
        Replay.assertPlays(Swarm.game(), Path.of("src/test/swarm.replay"));
    }
}
