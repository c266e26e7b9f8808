package dev.tickwork.samples.maze;

import dev.tickwork.assets.AsciiGrid;
import dev.tickwork.assets.AsciiMap;
import dev.tickwork.assets.Legend;
import dev.tickwork.core.TickworkException;
import dev.tickwork.physics.Terrain;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.DistanceField;
import dev.tickwork.physics.movement.GridMover;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The walls, blocks and sunstones of a map. Cells are numbered row by row. An open edge leads to the opposite one. */
final class Board implements Terrain {
    static final int CELL = 16; // px
    static final int NOWHERE = -1;
    static final int MAX_CELLS = 512 * 512;
    static final int MAX_ENEMIES = 4096;

    static final char WALL = '#';
    static final char BLOCK = '+';
    static final char COIN = '.';
    static final char SUNSTONE = 'o';
    static final char PLAYER = 'P';
    static final char ENEMY = 'E';

    private static final Legend LEGEND = Legend.of(CELL)
            .solid(WALL)
            .solid(BLOCK)
            .allow(COIN)
            .allow(SUNSTONE)
            .allow(ENEMY)
            .require(PLAYER, "player start");

    /** The board as someone with enough dynamite sees it. */
    private record Blasted(Board board, int columns, int rows, boolean wraps) implements Terrain {
        @Override
        public boolean isOpen(int column, int row) {
            return board.grid.get(column, row) != WALL;
        }
    }

    final AsciiGrid grid;
    private final int[] starts;

    /** How many coins were left out because walls cut them off from the first start. */
    final int walledIn;

    Board(AsciiMap map) {
        grid = map.load(LEGEND);
        if (size() > MAX_CELLS) {
            throw new TickworkException(map + ": " + columns() + " by " + rows() + " is over the limit of " + MAX_CELLS
                    + " cells (512 by 512)");
        }
        if (grid.count(ENEMY) > MAX_ENEMIES) {
            throw new TickworkException(
                    map + ": has " + grid.count(ENEMY) + " enemies, over the limit of " + MAX_ENEMIES);
        }
        int[] marked = take(PLAYER);
        DistanceField reach = new DistanceField()
                .compute(new Blasted(this, columns(), rows(), wraps()), column(marked[0]), row(marked[0]));
        IntPredicate inReach = cell -> reach.distance(column(cell), row(cell)) != DistanceField.UNREACHABLE;
        starts = Arrays.stream(marked).filter(inReach).limit(4).toArray();
        int[] lost = find(COIN).filter(inReach.negate()).toArray();
        for (int cell : lost) clear(cell);
        walledIn = lost.length;
    }

    /** Turns every cell that holds a character into floor, and returns those cells. */
    int[] take(char symbol) {
        int[] cells = find(symbol).toArray();
        for (int cell : cells) clear(cell);
        return cells;
    }

    private IntStream find(char symbol) {
        return IntStream.range(0, size()).filter(cell -> at(cell) == symbol);
    }

    /** Returns where a seat starts. Seats share starts when there are too few. */
    int start(int seat) {
        return starts[seat % starts.length];
    }

    int at(int cell) {
        return grid.get(column(cell), row(cell));
    }

    void clear(int cell) {
        grid.set(column(cell), row(cell), ' ');
    }

    /** Returns the next cell that way, or {@link #NOWHERE}. */
    int beside(int cell, Direction way) {
        return along(cell, way, 1);
    }

    /** Returns the cell so many steps that way, or {@link #NOWHERE}. */
    int along(int cell, Direction way, int steps) {
        int column = column(cell) + way.dx() * steps;
        int row = row(cell) + way.dy() * steps;
        if (contains(column, row)) return cell(column, row);
        return wraps() ? cell(Math.floorMod(column, columns()), Math.floorMod(row, rows())) : NOWHERE;
    }

    /** Returns the steps between two cells if nothing were in the way. */
    int span(int from, int to) {
        return Math.abs(column(from) - column(to)) + Math.abs(row(from) - row(to));
    }

    boolean contains(int column, int row) {
        return column >= 0 && column < columns() && row >= 0 && row < rows();
    }

    boolean isOpen(int cell) {
        return cell != NOWHERE && isOpen(column(cell), row(cell));
    }

    @Override
    public boolean isOpen(int column, int row) {
        int symbol = grid.get(column, row);
        return symbol != WALL && symbol != BLOCK;
    }

    /** In a map only one or two cells across, both ways round would be the same step. */
    @Override
    public boolean wraps() {
        return columns() > 2 && rows() > 2;
    }

    @Override
    public int columns() {
        return grid.columns();
    }

    @Override
    public int rows() {
        return grid.rows();
    }

    int size() {
        return columns() * rows();
    }

    int cell(int column, int row) {
        return row * columns() + column;
    }

    /** Returns the cell that a mover is in. */
    int cell(GridMover mover) {
        return cell(mover.column(), mover.row());
    }

    /** Returns the cell where a mover can next turn. */
    int nextCell(GridMover mover) {
        return cell(mover.nextColumn(), mover.nextRow());
    }

    int column(int cell) {
        return cell % columns();
    }

    int row(int cell) {
        return cell / columns();
    }

    /** Returns the x of a cell's middle. */
    float x(int cell) {
        return (column(cell) + 0.5f) * CELL;
    }

    /** Returns the y of a cell's middle. */
    float y(int cell) {
        return (row(cell) + 0.5f) * CELL;
    }

    /** Returns a mover that stops when it is not steered, and whose position is its middle. */
    static GridMover newMover() {
        return new GridMover(CELL).setOrigin(CELL / 2f, CELL / 2f).setKeepsGoing(false);
    }
}
