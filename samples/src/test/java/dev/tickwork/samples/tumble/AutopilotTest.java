package dev.tickwork.samples.tumble;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Simulation;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutopilotTest {
    private static final int PATIENCE_TICKS = 6000;

    /** Plays to the end, and returns the scenes that it went through. */
    private static Set<String> play(Simulation game, int players) {
        Set<String> scenes = new LinkedHashSet<>();
        while (!scenes.contains("Won") && !scenes.contains("GameOver") && game.tick() < PATIENCE_TICKS) {
            for (int seat = 0; seat < players; seat++) game.autopilot(seat, game.input(seat));
            game.step();
            scenes.add(game.sceneName());
        }
        return scenes;
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2", "3, 4"})
    void winsEveryLevelAndStaysWon(int seed, int players) {
        Simulation game = Tumble.game().simulate(seed);
        assertThat(play(game, players)).containsExactly("Menu", "Level1", "Level2", "Level3", "Won");
        game.autoplay(600);
        assertThat(game.sceneName()).isEqualTo("Won");
    }

    @Test
    void aWholeGameMakesNoGarbage() {
        playWithStats(); // Loading a class allocates too.
        assertThat(playWithStats()).contains("scene=Won", "garbage=0");
    }

    private static String playWithStats() {
        try (Engine engine = Tumble.game().start("--headless", "--autopilot", "--seed=1", "--ticks=4000", "--stats")) {
            while (engine.frame()) engine.awaitNextFrame();
            return engine.finish();
        }
    }

    @Test
    @Tag("slow")
    void aWholeGameOfFourPassesTheSyncTest() {
        assertThat(play(Tumble.game().simulate(1).withSyncTest(), 4)).contains("Won");
    }
}
