package dev.tickwork.physics.movement;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.grid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.physics.Terrain;
import dev.tickwork.physics.TileGrid;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class GridTest {
    private final TileGrid maze = grid("#######", "#     #", "### ###", "### ###", "#######");
    private final GridMover mover = new GridMover(16).setSpeed(120).teleport(1, 1);

    private void go(Terrain terrain, int ticks, @Nullable Direction stick) {
        for (int i = 0; i < ticks; i++) mover.update(terrain, stick, DT);
    }

    @Test
    void earlyTapTurnsAtTheOpeningAndLosesNoDistance() {
        mover.setSpeed(180);
        go(maze, 2, Direction.RIGHT);
        go(maze, 1, Direction.DOWN);
        go(maze, 9, null);
        assertThat(mover.position().x()).isEqualTo(48);
        assertThat(mover.position().y()).isCloseTo(20, within(0.001f));
    }

    @Test
    void tapLongBeforeTheOpeningIsForgottenAndAWallStopsIt() {
        mover.setTurnBuffer(0.1f);
        go(maze, 1, Direction.RIGHT);
        go(maze, 1, Direction.DOWN);
        go(maze, 60, null);
        assertThat(mover.position()).hasToString("(80.0, 16.0)");
        assertThat(mover.isMoving()).isFalse();
    }

    @Test
    void turnsBackAtOnceUnlessToldNotTo() {
        go(maze, 6, Direction.RIGHT);
        go(maze, 1, Direction.LEFT);
        assertThat(mover.position().x()).isCloseTo(26, within(0.001f));
        assertThat(mover.nextColumn()).isEqualTo(1);
        mover.setReverses(false);
        go(maze, 1, Direction.RIGHT);
        assertThat(mover.position().x()).isCloseTo(24, within(0.001f));
    }

    @Test
    void canHaltInTheNextCellWhenLetGo() {
        mover.setKeepsGoing(false);
        go(maze, 10, Direction.RIGHT);
        go(maze, 30, null);
        assertThat(mover.position().x()).isEqualTo(48);
    }

    @Test
    void tunnelLeadsInAtTheOtherSide() {
        Land ring = new Land(5, 3, true);
        Arrays.fill(ring.costs, 1);
        go(ring, 16, Direction.LEFT);
        assertThat(mover.column()).isEqualTo(4);
        assertThat(new DistanceField().compute(ring, 4, 1).toward(0, 1)).isEqualTo(Direction.LEFT);
    }

    @Test
    void limitedFieldMatchesTheFullOneUpToItsLimit() {
        DistanceField full = new DistanceField().compute(maze, 3, 3);
        DistanceField near = new DistanceField().clear(maze).addGoal(3, 3).spread(maze, 3);
        for (int cell = 0; cell < maze.columns() * maze.rows(); cell++) {
            int distance = full.distance(cell % maze.columns(), cell / maze.columns());
            assertThat(near.distance(cell % maze.columns(), cell / maze.columns()))
                    .isEqualTo(distance <= 3 ? distance : DistanceField.UNREACHABLE);
        }
    }

    @Test
    void enemyFollowsAFieldToItsGoalAndFleesIt() {
        DistanceField field = new DistanceField().compute(maze, 3, 3);
        int entered = 0;
        for (int i = 0; i < 60; i++) {
            if (mover.update(maze, field.toward(mover.nextColumn(), mover.nextRow()), DT)) entered++;
        }
        assertThat(mover.position()).hasToString("(48.0, 48.0)");
        assertThat(entered).isEqualTo(4);
        assertThat(field.away(3, 2)).isEqualTo(Direction.UP);
        assertThat(field.away(3, 1, Direction.LEFT)).isEqualTo(Direction.RIGHT);
        assertThat(field.toward(1, 1, Direction.RIGHT)).isEqualTo(Direction.RIGHT);
        assertThat(field.clear(maze).addGoal(1, 1).addGoal(5, 1).spread(maze).distance(4, 1))
                .isEqualTo(1);
    }

    @Test
    void pathsAndFieldsAreAsShortAsBruteForceFinds() {
        Random random = new Random(1);
        PathFinder paths = new PathFinder();
        DistanceField field = new DistanceField();
        int reachable = 0;
        for (int trial = 0; trial < 400; trial++) {
            Land land = new Land(random.nextInt(3, 14), random.nextInt(3, 14), trial % 3 == 0);
            int dearest = 1 + trial % 5;
            Arrays.setAll(land.costs, cell -> random.nextInt(4) == 0 ? 0 : 1 + random.nextInt(dearest));
            int from = random.nextInt(land.costs.length);
            int to = random.nextInt(land.costs.length);
            land.costs[from] = 1;
            land.costs[to] = 1;
            boolean diagonals = trial % 2 == 0;
            int best = land.cheapest(from, diagonals)[to];
            int width = land.columns;
            boolean found =
                    paths.setDiagonals(diagonals).find(land, from % width, from / width, to % width, to / width);
            assertThat(found).isEqualTo(best < Land.FAR);
            if (!diagonals) {
                assertThat(field.compute(land, to % width, to / width).distance(from % width, from / width))
                        .isEqualTo(found ? best / 70 : DistanceField.UNREACHABLE);
            }
            if (!found) continue;
            reachable++;
            int cost = 0;
            int at = from;
            for (int step = 0; step < paths.length(); step++) {
                int next = paths.row(step) * width + paths.column(step);
                cost += land.stepCost(at, next, diagonals);
                at = next;
            }
            assertThat(at).isEqualTo(to);
            assertThat(cost).isEqualTo(best);
        }
        assertThat(reachable).isBetween(200, 399);
    }

    @Test
    void pathsToWallsAndOffTheMapAreEmpty() {
        PathFinder paths = new PathFinder();
        assertThat(paths.find(maze, 1, 1, 3, 3)).isTrue();
        assertThat(paths.firstStep()).isEqualTo(Direction.RIGHT);
        assertThat(paths.find(maze, 1, 1, 0, 0)).isFalse();
        assertThat(paths.find(maze, -1, 1, 3, 3)).isFalse();
        assertThat(paths.length()).isZero();
        assertThat(paths.firstStep()).isNull();
    }

    /** A cost for each cell, where 0 is a wall. */
    private static final class Land implements Terrain {
        static final int FAR = 100_000_000;

        final int columns;
        final int[] costs;
        final boolean wraps;

        Land(int columns, int rows, boolean wraps) {
            this.columns = columns;
            this.wraps = wraps;
            costs = new int[columns * rows];
        }

        @Override
        public int columns() {
            return columns;
        }

        @Override
        public int rows() {
            return costs.length / columns;
        }

        @Override
        public boolean isOpen(int column, int row) {
            return cost(column, row) > 0;
        }

        @Override
        public int cost(int column, int row) {
            return costs[row * columns + column];
        }

        @Override
        public boolean wraps() {
            return wraps;
        }

        int stepCost(int from, int to, boolean diagonals) {
            int across = gap(from % columns, to % columns, columns);
            int down = gap(from / columns, to / columns, rows());
            if (costs[to] == 0 || across > 1 || down > 1) return FAR;
            if (across + down == 1) return 70 * costs[to];
            boolean clear = isOpen(from % columns, to / columns) && isOpen(to % columns, from / columns);
            return diagonals && clear ? 99 * costs[to] : FAR;
        }

        private int gap(int a, int b, int size) {
            return wraps ? Math.min(Math.abs(a - b), size - Math.abs(a - b)) : Math.abs(a - b);
        }

        int[] cheapest(int from, boolean diagonals) {
            int[] best = new int[costs.length];
            Arrays.fill(best, FAR);
            best[from] = 0;
            for (boolean improved = true; improved; ) {
                improved = false;
                for (int a = 0; a < best.length; a++) {
                    for (int b = 0; best[a] < FAR && b < best.length; b++) {
                        int cost = best[a] + stepCost(a, b, diagonals);
                        improved |= cost < best[b];
                        best[b] = Math.min(best[b], cost);
                    }
                }
            }
            return best;
        }
    }
}
