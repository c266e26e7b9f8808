package dev.tickwork.physics;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.crowd.FlowCells;
import java.util.Arrays;

/**
 * Leads any number of a {@link Crowd}'s members round the walls to the nearest of some goals, and straight at it where
 * nothing is in the way.
 *
 * <pre>{@code
 * toHeroes.clear();
 * for (Hero hero : heroes) toHeroes.addGoal(hero.x(), hero.y());
 * for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id)) crowd.steer(id, toHeroes, 60);
 * }</pre>
 *
 * <p>Only the goals are state. The ways are worked out again when a goal enters another cell or a wall changes.
 */
public final class FlowField implements Container {
    /** The most goals in a field. */
    public static final int MAX_GOALS = 1024;

    /** The most cells in a field's grid. */
    public static final int MAX_CELLS = 1 << 22;

    private final FlowCells ways = new FlowCells();
    private TileGrid walls;
    private float range = World.MAX_SIZE;
    private float[] goalX = new float[4];
    private float[] goalY = new float[4];
    private int goals;

    private boolean isMeasured;
    private long wallsRevision;
    private float originX;
    private float originY;

    // The point that the last aimFrom chose.
    float aimX;
    float aimY;

    private FlowField() {
        this(new TileGrid(1, 1, 1));
    }

    /** Makes a field with no goals over a grid. A cell with any shape counts as a whole block. */
    public FlowField(TileGrid walls) {
        this.walls = walls;
        requireSmallGrid();
    }

    /** Finds ways only this many pixels long, which is quicker on a large grid. From further off, members head straight. */
    public FlowField setRange(float pixels) {
        range = Require.within("range", pixels, 0, World.MAX_SIZE);
        isMeasured = false;
        return this;
    }

    /** Removes every goal. */
    public FlowField clear() {
        goals = 0;
        isMeasured = false;
        return this;
    }

    public FlowField addGoal(float x, float y) {
        Require.coordinate("x", x);
        Require.coordinate("y", y);
        resize(goals + 1);
        goalX[goals - 1] = x;
        goalY[goals - 1] = y;
        return this;
    }

    /** Returns whether a way within range leads from a point to a goal, as it should from where an enemy is spawned. */
    public boolean reaches(float x, float y) {
        measure();
        return ways.isReached(cellAt(x, y));
    }

    void aimFrom(float x, float y) {
        measure();
        int cell = cellAt(x, y);
        if (!ways.isReached(cell)) {
            aimAtNearestGoal(x, y);
            return;
        }
        int way = ways.wayFrom(cell);
        if (way == FlowCells.STRAIGHT) {
            aimX = goalX[ways.goalOf(cell)];
            aimY = goalY[ways.goalOf(cell)];
        } else {
            aimX = originX + (way % walls.columns() + 0.5f) * walls.cellWidth();
            int row = way / walls.columns();
            aimY = originY + (row + 0.5f) * walls.cellHeight();
        }
    }

    private void aimAtNearestGoal(float x, float y) {
        aimX = x;
        aimY = y;
        float nearest = Float.POSITIVE_INFINITY;
        for (int goal = 0; goal < goals; goal++) {
            float squared = (goalX[goal] - x) * (goalX[goal] - x) + (goalY[goal] - y) * (goalY[goal] - y);
            if (squared < nearest) {
                nearest = squared;
                aimX = goalX[goal];
                aimY = goalY[goal];
            }
        }
    }

    private int cellAt(float x, float y) {
        double column = (x - originX) * walls.cells.columnsPerPixel;
        double row = (y - originY) * walls.cells.rowsPerPixel;
        boolean inside = column >= 0 && row >= 0 && column < walls.columns() && row < walls.rows();
        return inside ? ((int) row) * walls.columns() + (int) column : FlowCells.OUTSIDE;
    }

    private void measure() {
        float left = walls.cellX(0);
        float top = walls.cellY(0);
        if (isMeasured && wallsRevision == walls.stateRevision() && left == originX && top == originY) return;
        requireSmallGrid();
        originX = left;
        originY = top;
        if (wallsRevision != walls.stateRevision()) ways.forget();
        wallsRevision = walls.stateRevision();
        ways.beginGoals(goals);
        for (int goal = 0; goal < goals; goal++) ways.setGoal(goal, cellAt(goalX[goal], goalY[goal]));
        ways.spread(walls.cells, range * 2 / (walls.cellWidth() + walls.cellHeight()));
        isMeasured = true;
    }

    private void requireSmallGrid() {
        if ((long) walls.columns() * walls.rows() > MAX_CELLS) {
            throw new IllegalArgumentException("A flow field's grid has " + walls.columns() + "x" + walls.rows()
                    + " cells; the most is " + MAX_CELLS);
        }
    }

    private void resize(int count) {
        if (count > MAX_GOALS) throw new IllegalStateException("A flow field holds up to " + MAX_GOALS + " goals");
        if (goalX.length < count) {
            goalX = Arrays.copyOf(goalX, 2 * count);
            goalY = Arrays.copyOf(goalY, 2 * count);
        }
        goals = count;
        isMeasured = false;
    }

    /** Called by the engine. */
    @Override
    public void writeState(StateWriter out) {
        out.writeObject("walls", walls);
        out.writeFloat("range", range);
        out.writeInt("goals", goals);
        out.writeFloats("goalX", goalX, goals);
        out.writeFloats("goalY", goalY, goals);
    }

    /** Called by the engine. */
    @Override
    public void readState(StateReader in, int version) {
        TileGrid read = in.readObject(TileGrid.class);
        // The ways follow from the walls and the goals' cells alone, so they outlast a rollback that changes neither.
        if (read != walls) ways.forget();
        walls = read;
        setRange(in.readFloat());
        resize(in.readCount());
        in.readFloats(goalX, goals);
        in.readFloats(goalY, goals);
        for (int goal = 0; goal < goals; goal++) {
            Require.coordinate("a goal's x", goalX[goal]);
            Require.coordinate("a goal's y", goalY[goal]);
        }
    }
}
