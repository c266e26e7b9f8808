package dev.tickwork.samples.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.samples.maze.Maze.Action;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AutopilotTest {
    private final Simulation game = Maze.game().simulate(1);

    @Test
    void winsAloneAndStaysOnTheLastScreen() {
        Set<String> scenes = new LinkedHashSet<>();
        while (game.tick() < 60_000) {
            game.autoplay(1);
            scenes.add(game.sceneName());
        }
        assertThat(scenes).containsExactly("Menu", "Level1", "Level2", "Level3", "Won");
        assertThat(game.sceneName()).isEqualTo("Won");
    }

    @Test
    void fourPilotsWinWithTheirInputSixTicksLate() {
        Queue<InputFrame> underWay = new ArrayDeque<>();
        for (int i = 0; i < 4 * 6; i++) underWay.add(new InputFrame());
        while (game.tick() < 30_000 && !(game.scene(Object.class) instanceof Ending)) {
            for (int seat = 0; seat < 4; seat++) {
                InputFrame sent = new InputFrame();
                game.autopilot(seat, sent);
                underWay.add(sent);
                InputFrame arrived = underWay.remove();
                for (Action action : Action.values()) {
                    if (arrived.isDown(action.ordinal())) game.pilot(seat).hold(action);
                    else game.pilot(seat).release(action);
                }
            }
            game.step();
        }
        assertThat(game.sceneName()).isEqualTo("Won");
    }

    @Test
    void fourPlayersPassTheSyncTest() {
        for (int seat = 0; seat < 4; seat++) game.pilot(seat);
        game.autoplay(300);
        game.withSyncTest().autoplay(400);
        Level level = game.scene(Level.class);
        assertThat(level.crew.moles).allMatch(mole -> mole.coins > 0);
        assertThat(level.bombs.pool.peak()).isPositive();
        assertThat(game.toBytes().length).as("what a late joiner is sent").isLessThan(10_000);
    }
}
