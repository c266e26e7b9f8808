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
        Crowd ours = new Crowd(500, false);
        Crowd baselines = new Crowd(500, false);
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
        assertThatCode(() -> RollbackBenchmark.check(200)).doesNotThrowAnyException();
        Rollback rollback = new Rollback(200);
        long before = rollback.hash();
        rollback.run();
        assertThat(rollback.hash()).isNotEqualTo(before);
    }

    /** Checks a contestant that ignores the walls. */
    private static void checkFlying(float shareOfMotion, double shareOfSpeed) {
        Crowd crowd = new Crowd(1, false);
        Mover flying = new Mover() {
            @Override
            public void step() {
                crowd.x[0] += crowd.velocityX[0] * Crowd.STEP_SECONDS * shareOfMotion;
                crowd.y[0] += crowd.velocityY[0] * Crowd.STEP_SECONDS * shareOfMotion;
            }

            @Override
            public double speed(int box) {
                return Math.hypot(crowd.velocityX[box], crowd.velocityY[box]) * shareOfSpeed;
            }
        };
        MoversBenchmark.check("flying", flying, crowd);
    }
}
