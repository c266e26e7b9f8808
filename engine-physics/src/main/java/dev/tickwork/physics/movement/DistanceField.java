package dev.tickwork.physics.movement;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.Terrain;
import dev.tickwork.physics.internal.movement.CellHeap;
import dev.tickwork.physics.internal.movement.Cells;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The distance from every cell of a {@link Terrain} to the nearest goal. One field leads any number of enemies.
 *
 * <pre>{@code
 * field.compute(maze, hero.column(), hero.row());
 * ghost.update(maze, field.toward(ghost.nextColumn(), ghost.nextRow()), seconds);
 * }</pre>
 *
 * <p>As game state it takes four bytes a cell. One that is computed afresh in every tick that reads it can be {@code
 * transient} instead. It makes no garbage once it has seen its largest terrain.
 */
public final class DistanceField implements Container {
    /** The distance of a cell that is closed, outside the terrain or cut off from every goal. */
    public static final int UNREACHABLE = Integer.MAX_VALUE;

    private final CellHeap heap = new CellHeap();
    private int[] distances = {};
    private int columns;
    private int rows;
    private boolean wraps;

    /** Makes a field in which nothing is reachable. */
    public DistanceField() {}

    /** Measures the way to one goal. The goal itself may be a closed cell. */
    public DistanceField compute(Terrain terrain, int goalColumn, int goalRow) {
        return clear(terrain).addGoal(goalColumn, goalRow).spread(terrain);
    }

    /** Starts a field with several goals: call {@link #addGoal} for each, and then {@link #spread}. */
    public DistanceField clear(Terrain terrain) {
        resize(terrain.columns(), terrain.rows());
        wraps = terrain.wraps();
        Arrays.fill(distances, 0, columns * rows, UNREACHABLE);
        return this;
    }

    /** Adds a goal. One outside the terrain leads nowhere. */
    public DistanceField addGoal(int column, int row) {
        int cell = Cells.at(column, row, columns, rows, false);
        if (cell != Cells.NONE) distances[cell] = 0;
        return this;
    }

    /** Measures the way from every cell to the goals: the sum of the costs of the cells on it, less the goal's. */
    public DistanceField spread(Terrain terrain) {
        return spread(terrain, UNREACHABLE);
    }

    /** Measures only as far as {@code limit}, which is much quicker on a large terrain. The rest is unreachable. */
    public DistanceField spread(Terrain terrain, int limit) {
        if (terrain.columns() != columns || terrain.rows() != rows) {
            throw new IllegalArgumentException("The field was cleared for " + columns + "x" + rows + " cells, not "
                    + terrain.columns() + "x" + terrain.rows());
        }
        heap.reset(columns * rows);
        for (int cell = 0; cell < columns * rows; cell++) {
            if (distances[cell] == 0) heap.push(0, cell);
            else distances[cell] = UNREACHABLE;
        }
        // A cell costs the same from every side, so the first way found to it is the shortest.
        while (!heap.isEmpty()) {
            int cell = heap.pop();
            for (int i = 0; i < Direction.COUNT; i++) {
                Direction way = Direction.get(i);
                int next = Cells.open(terrain, cell % columns + way.dx(), cell / columns + way.dy());
                if (next == Cells.NONE || distances[next] != UNREACHABLE) continue;
                int distance = distances[cell] + Cells.cost(terrain, next);
                if (distance > limit) continue;
                distances[next] = distance;
                heap.push(distance, next);
            }
        }
        return this;
    }

    /** Returns a cell's distance from the nearest goal, or {@link #UNREACHABLE}. */
    public int distance(int column, int row) {
        int cell = Cells.at(column, row, columns, rows, wraps);
        return cell == Cells.NONE ? UNREACHABLE : distances[cell];
    }

    /** Returns the way from a cell to the nearest goal, or null on a goal or with none in reach. */
    public @Nullable Direction toward(int column, int row) {
        return distance(column, row) == 0 ? null : best(column, row, null, 1);
    }

    /** Returns the best way toward a goal other than {@code avoid}, which is taken only out of a dead end. */
    public @Nullable Direction toward(int column, int row, Direction avoid) {
        Direction way = best(column, row, avoid, 1);
        return way != null ? way : best(column, row, null, 1);
    }

    /** Returns the way to the neighbour furthest from every goal, or null with none in reach. */
    public @Nullable Direction away(int column, int row) {
        return best(column, row, null, -1);
    }

    /** Returns the best way to flee other than {@code avoid}, which is taken only out of a dead end. */
    public @Nullable Direction away(int column, int row, Direction avoid) {
        Direction way = best(column, row, avoid, -1);
        return way != null ? way : best(column, row, null, -1);
    }

    /** Called by the engine. */
    @Override
    public void writeState(StateWriter out) {
        out.writeInt("columns", columns);
        out.writeBoolean("wraps", wraps);
        out.writeInt("cellCount", columns * rows);
        out.writeInts("distances", distances, columns * rows);
    }

    /** Called by the engine. */
    @Override
    public void readState(StateReader in, int version) {
        int width = in.readInt();
        wraps = in.readBoolean();
        int count = in.readCount();
        if (count == 0 ? width != 0 || wraps : width < 1 || count % width != 0) {
            throw new IllegalArgumentException("a distance field's cells do not match its size");
        }
        columns = 0;
        rows = 0;
        if (count > 0) resize(width, count / width);
        in.readInts(distances, count);
    }

    private @Nullable Direction best(int column, int row, @Nullable Direction avoid, int sign) {
        Direction best = null;
        long lowest = Long.MAX_VALUE;
        for (int i = 0; i < Direction.COUNT; i++) {
            Direction way = Direction.get(i);
            long distance = distance(column + way.dx(), row + way.dy());
            if (way != avoid && distance != UNREACHABLE && distance * sign < lowest) {
                lowest = distance * sign;
                best = way;
            }
        }
        return best;
    }

    private void resize(int columns, int rows) {
        int count = Cells.count(columns, rows);
        if (distances.length < count) distances = new int[count];
        this.columns = columns;
        this.rows = rows;
    }
}
