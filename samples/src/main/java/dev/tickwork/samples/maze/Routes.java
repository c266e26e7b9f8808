package dev.tickwork.samples.maze;

import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.GridMover;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The autopilot's search: outward from a mole, through cells that it can pass before a blast or a critter arrives. */
final class Routes {
    /** Time in hand for late input, in ticks. */
    static final int SPARE = 12;

    /** A way that can be followed safely for this many ticks is no trap. */
    static final int ROOMY = 120;

    /** Further off than this many ticks, the critters will have moved on by the time that it gets there. */
    private static final int HORIZON = 100;

    enum Aim {
        /** The nearest prize on an open path that no other mole is about to take. */
        PRIZE,
        /** The same, through blocks too. */
        DIG,
        /** The nearest coin, whatever guards it. */
        RAID,
        /** The furthest cell nearby that no blast will reach. */
        SHELTER
    }

    private final Level level;
    private final Board board;
    private final Forecast forecast;
    private final CellTicks arrivals;
    private final int[] queue;
    private final @Nullable Direction[] firstSteps;
    private final boolean[] isBehindBlock;
    private final int[] room = new int[Direction.COUNT];
    private int count;

    Routes(Level level, Forecast forecast) {
        this.level = level;
        this.forecast = forecast;
        board = level.board;
        arrivals = new CellTicks(board.size());
        queue = new int[board.size()];
        firstSteps = new Direction[board.size()];
        isBehindBlock = new boolean[board.size()];
    }

    /** Returns the way from the mole's next cell to a cell of the last search, or null if it is that cell. */
    @Nullable
    Direction firstStep(int goal) {
        return firstSteps[goal];
    }

    /** Returns the ticks that it takes to walk to a cell of the last search. */
    int arrival(int goal) {
        return goal == Board.NOWHERE ? CellTicks.NEVER : arrivals.get(goal);
    }

    /** Returns for how many ticks the last search for shelter could follow a way. */
    int room(Direction way) {
        return room[slot(way)];
    }

    private static int slot(Direction way) {
        return way.dx() != 0 ? (way.dx() + 1) / 2 : 2 + (way.dy() + 1) / 2;
    }

    /** Returns the cell that suits an aim, or NOWHERE. The way there keeps {@code spare} ticks clear of danger. */
    int search(Mole mole, Aim aim, int spare) {
        int stride = (int) (60 * Board.CELL / mole.mover.speed()) + 1;
        int origin = board.nextCell(mole.mover);
        start(mole.mover, aim, spare, stride);
        int best = Board.NOWHERE;
        for (int head = 0; head < count; head++) {
            int from = queue[head];
            Direction first = firstSteps[from];
            if (aim == Aim.SHELTER) {
                if (first != null) room[slot(first)] = arrivals.get(from);
                if (!forecast.blasts.has(from)) best = from;
                if (arrivals.get(from) > ROOMY + stride) break;
            } else if (isGoal(from, mole, aim)) {
                best = from;
                if (from != origin) break; // What lies in the next cell is as good as taken: look past it.
            }
            for (int i = 0; i < Direction.COUNT; i++) {
                Direction way = Direction.get((i + mole.seat) % Direction.COUNT);
                int cell = board.beside(from, way);
                if (cell == Board.NOWHERE || arrivals.has(cell) || board.at(cell) == Board.WALL) continue;
                int time = arrivals.get(from) + stride;
                boolean digs = isBehindBlock[from] || board.at(cell) == Board.BLOCK;
                if (isBehindBlock[from] || (digs ? canDig(from, aim) : isSafe(cell, time + spare, aim))) {
                    enqueue(cell, time, first == null ? way : first, digs);
                }
            }
        }
        return best;
    }

    /** Queues the two cells that a mover is between, as far as they are safe. */
    private void start(GridMover mover, Aim aim, int spare, int stride) {
        int next = board.nextCell(mover);
        float gap = Math.abs(board.x(next) - mover.position().x())
                + Math.abs(board.y(next) - mover.position().y());
        int time = (int) (stride * Math.min(1, gap / Board.CELL));
        count = 0;
        arrivals.clear();
        if (aim == Aim.SHELTER) Arrays.fill(room, 0);
        if (gap == 0 || isSafe(next, time + spare - SPARE, aim)) enqueue(next, time, null, false);
        arrivals.lower(next, time);
        Direction back = mover.facing().opposite();
        int behind = board.beside(next, back);
        if (gap > 0 && board.isOpen(behind) && (count == 0 || isSafe(behind, stride - time + spare, aim))) {
            enqueue(behind, stride - time, back, false);
        }
    }

    private void enqueue(int cell, int time, @Nullable Direction firstStep, boolean digs) {
        arrivals.lower(cell, time);
        firstSteps[cell] = firstStep;
        isBehindBlock[cell] = digs;
        queue[count++] = cell;
    }

    private boolean canDig(int from, Aim aim) {
        return (aim == Aim.DIG || aim == Aim.RAID) && !forecast.blasts.has(from);
    }

    private boolean isSafe(int cell, int time, Aim aim) {
        boolean mindsCritters = aim == Aim.SHELTER || (aim != Aim.RAID && time < HORIZON);
        int grace = aim == Aim.SHELTER ? SPARE : 4 * SPARE; // No prize is worth a close race with a fuse.
        return time + grace < forecast.blasts.get(cell) && (!mindsCritters || time < forecast.critters.get(cell));
    }

    private boolean isGoal(int cell, Mole mole, Aim aim) {
        if (aim == Aim.RAID ? !level.coins.isAt(cell) : !forecast.isPrize(cell)) return false;
        for (int seat = 0; seat < mole.seat && aim != Aim.RAID; seat++) {
            Mole other = level.crew.moles[seat];
            if (other.isInPlay() && board.span(board.cell(other.mover), cell) <= 4) return false;
        }
        return !forecast.blasts.has(cell);
    }
}
