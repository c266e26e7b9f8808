package dev.tickwork.benchmarks.movers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.benchmarks.Contest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoversTest {
    @ParameterizedTest
    @ValueSource(strings = {"usual", "resting"})
    void everyContestantKeepsItsSpeedAndStaysOutOfWalls(String scene) {
        Contest movers = new MoversBenchmark();
        assertThatCode(() -> movers.check(movers.contestants(), 40, scene)).doesNotThrowAnyException();
    }

    @Test
    void theEngineFollowsTheBaselinesPaths() {
        Scatter ours = new Scatter(500, false);
        Scatter baselines = new Scatter(500, false);
        for (Mover mover : List.of(new TickworkMovers(ours, false), new TileWalk(baselines))) {
            for (int step = 0; step < 60; step++) mover.step();
        }
        int near = 0;
        for (int i = 0; i < ours.count; i++) {
            if (Math.hypot(ours.x[i] - baselines.x[i], ours.y[i] - baselines.y[i]) < 0.1) near++;
        }
        assertThat(near).as("a box that grazes a corner may go either way").isGreaterThanOrEqualTo(495);
    }

    @Test
    void thePeersWallsCoverExactlyTheSolidTiles() {
        Maze maze = new Maze(6);
        List<Maze.Wall> walls = maze.mergedWalls();
        for (int tile = 0; tile < maze.tiles * maze.tiles; tile++) {
            int x = tile % maze.tiles * Maze.TILE;
            int y = tile / maze.tiles * Maze.TILE;
            assertThat(walls.stream()
                            .anyMatch(w -> x >= w.x() && x < w.x() + w.width() && y >= w.y() && y < w.y() + w.height()))
                    .isEqualTo(maze.blocks((float) x, (float) y, Maze.TILE));
        }
    }

    @Test
    void aContestantThatSkipsTheWorkIsCaught() {
        assertThatThrownBy(() -> checkFlying(0, 1)).hasMessageContaining("moved box 0 only");
        assertThatThrownBy(() -> checkFlying(1, 0.9)).hasMessageContaining("changed the speed");
        assertThatThrownBy(() -> checkFlying(1, 1)).hasMessageContaining("in a wall");
    }

    @Test
    void rollingBackEveryFrameChangesNothing() {
        for (String scene : new String[] {"blocking", "crowd", "packed"}) {
            assertThatCode(() -> RollbackBenchmark.check(scene, 200)).doesNotThrowAnyException();
        }
    }

    /** Checks a contestant that ignores the walls. */
    private static void checkFlying(float shareOfMotion, double shareOfSpeed) {
        Scatter scatter = new Scatter(1, false);
        Mover flying = new Mover() {
            @Override
            public void step() {
                scatter.x[0] += scatter.velocityX[0] * Scatter.STEP_SECONDS * shareOfMotion;
                scatter.y[0] += scatter.velocityY[0] * Scatter.STEP_SECONDS * shareOfMotion;
            }

            @Override
            public double speed(int box) {
                return Math.hypot(scatter.velocityX[box], scatter.velocityY[box]) * shareOfSpeed;
            }
        };
        MoversBenchmark.check("flying", flying, scatter);
    }
}
