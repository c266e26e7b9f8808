package dev.tickwork.physics.movement;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.Terrain;
import dev.tickwork.physics.internal.movement.CellHeap;
import dev.tickwork.physics.internal.movement.Cells;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a cheapest path between two cells of a {@link Terrain} with A*, and holds it until the next search.
 *
 * <pre>{@code
 * if (paths.find(maze, 1, 1, 20, 9)) walkTo(paths.column(0), paths.row(0));
 * }</pre>
 *
 * <p>As game state it is just that path. It makes no garbage once it has seen its largest terrain.
 */
public final class PathFinder implements Container {
    // Whole numbers in the ratio of a side to a diagonal, to four figures.
    private static final int STRAIGHT = 70;
    private static final int DIAGONAL = 99;
    // The four directions in their own order, and then the diagonals.
    private static final int[] STEP_X = {0, -1, 0, 1, -1, -1, 1, 1};
    private static final int[] STEP_Y = {-1, 0, 1, 0, -1, 1, 1, -1};

    private boolean diagonals;
    private int[] pathColumns = {};
    private int[] pathRows = {};
    private int length;
    private @Nullable Direction firstStep;

    private final CellHeap heap = new CellHeap();
    private long[] costs = {};
    private byte[] arrivedBy = {};
    // A cell is open in this search when its mark equals the stamp, and done when it is one more.
    private long[] marks = {};
    private long stamp;

    /** Makes a finder that steps in four directions. */
    public PathFinder() {}

    /** Allows diagonal steps too, though never across the corner of a closed cell. */
    public PathFinder setDiagonals(boolean diagonals) {
        this.diagonals = diagonals;
        return this;
    }

    /** Searches, and returns whether there is a path. The start may be a closed cell. With none, the path is empty. */
    public boolean find(Terrain terrain, int fromColumn, int fromRow, int toColumn, int toRow) {
        int columns = terrain.columns();
        prepare(Cells.count(columns, terrain.rows()));
        int start = Cells.at(fromColumn, fromRow, columns, terrain.rows(), false);
        int goal = Cells.at(toColumn, toRow, columns, terrain.rows(), false);
        if (start == Cells.NONE || goal == Cells.NONE) return false;
        if (start != goal && !terrain.isOpen(toColumn, toRow)) return false;
        costs[start] = 0;
        marks[start] = stamp;
        heap.push(0, start);
        while (!heap.isEmpty()) {
            int cell = heap.pop();
            if (cell == goal) {
                trace(terrain, start, goal);
                return true;
            }
            if (marks[cell] == stamp) expand(terrain, cell, toColumn, toRow);
        }
        return false;
    }

    /** Returns the number of steps in the path. It leaves out the start and ends on the goal. */
    public int length() {
        return length;
    }

    /** Returns the column that a step leads to. */
    public int column(int step) {
        return pathColumns[Objects.checkIndex(step, length)];
    }

    public int row(int step) {
        return pathRows[Objects.checkIndex(step, length)];
    }

    /** Returns the way of the first step (its horizontal part, if diagonal), or null if the path is empty. */
    public @Nullable Direction firstStep() {
        return firstStep;
    }

    /** Called by the engine. */
    @Override
    public void writeState(StateWriter out) {
        out.writeBoolean("diagonals", diagonals);
        out.writeObject("firstStep", firstStep);
        out.writeInt("length", length);
        out.writeInts("columns", pathColumns, length);
        out.writeInts("rows", pathRows, length);
    }

    /** Called by the engine. */
    @Override
    public void readState(StateReader in, int version) {
        diagonals = in.readBoolean();
        firstStep = in.readNullable(Direction.class);
        length = in.readCount();
        reservePath(length);
        in.readInts(pathColumns, length);
        in.readInts(pathRows, length);
    }

    private void prepare(int cells) {
        if (marks.length < cells) {
            marks = new long[cells];
            costs = new long[cells];
            arrivedBy = new byte[cells];
        }
        reservePath(cells);
        heap.reset(cells);
        stamp += 2;
        length = 0;
        firstStep = null;
    }

    private void reservePath(int steps) {
        if (pathColumns.length >= steps) return;
        pathColumns = new int[steps];
        pathRows = new int[steps];
    }

    private void expand(Terrain terrain, int cell, int toColumn, int toRow) {
        marks[cell] = stamp + 1;
        int column = cell % terrain.columns();
        int row = cell / terrain.columns();
        for (int step = 0; step < (diagonals ? 8 : 4); step++) {
            int next = Cells.open(terrain, column + STEP_X[step], row + STEP_Y[step]);
            if (next == Cells.NONE || marks[next] == stamp + 1) continue;
            if (step >= 4
                    && (Cells.open(terrain, column + STEP_X[step], row) == Cells.NONE
                            || Cells.open(terrain, column, row + STEP_Y[step]) == Cells.NONE)) {
                continue;
            }
            long cost = costs[cell] + (long) Cells.cost(terrain, next) * (step < 4 ? STRAIGHT : DIAGONAL);
            if (marks[next] == stamp && costs[next] <= cost) continue;
            marks[next] = stamp;
            costs[next] = cost;
            arrivedBy[next] = (byte) step;
            // Among equally good cells the one nearer the goal goes first, so open ground is crossed without a flood.
            long rest = estimate(terrain, next, toColumn, toRow);
            heap.push((cost + rest) << 24 | rest / STRAIGHT, next);
        }
    }

    private long estimate(Terrain terrain, int cell, int toColumn, int toRow) {
        long across = Math.abs(cell % terrain.columns() - toColumn);
        long down = Math.abs(cell / terrain.columns() - toRow);
        if (terrain.wraps()) {
            across = Math.min(across, terrain.columns() - across);
            down = Math.min(down, terrain.rows() - down);
        }
        long saved = diagonals ? Math.min(across, down) * (2 * STRAIGHT - DIAGONAL) : 0;
        return (across + down) * STRAIGHT - saved;
    }

    private void trace(Terrain terrain, int start, int goal) {
        for (int cell = goal; cell != start; cell = before(terrain, cell)) length++;
        int cell = goal;
        for (int step = length - 1; step >= 0; step--, cell = before(terrain, cell)) {
            pathColumns[step] = cell % terrain.columns();
            pathRows[step] = cell / terrain.columns();
            if (step == 0) firstStep = Direction.of(STEP_X[arrivedBy[cell]], STEP_Y[arrivedBy[cell]]);
        }
    }

    private int before(Terrain terrain, int cell) {
        int columns = terrain.columns();
        int step = arrivedBy[cell];
        return Cells.at(cell % columns - STEP_X[step], cell / columns - STEP_Y[step], columns, terrain.rows(), true);
    }
}
