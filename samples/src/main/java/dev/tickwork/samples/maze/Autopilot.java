package dev.tickwork.samples.maze;

import dev.tickwork.core.Pilot;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.GridMover;
import dev.tickwork.samples.maze.Maze.Action;
import org.jspecify.annotations.Nullable;

/**
 * Plays by searching outward for the nearest prize that it can reach before a blast or a critter does. It steers from
 * the cell ahead and leaves time to spare, so its input may arrive late. Its fields are scratch space, not memory.
 */
final class Autopilot {
    /** Time in hand for late input, in ticks. */
    private static final int SPARE = 12;

    /** A critter that could be here this soon is worth a stick of dynamite. */
    private static final int ALARM = 3 * Forecast.STRIDE;

    /** After this many ticks without a coin, it spends a life if that is the only way on. */
    private static final int PATIENCE = 900;

    private static final int SHELTER_CELLS = 12;

    private enum Aim {
        /** A prize on a safe, open path, which no other mole is about to take. */
        PRIZE,
        /** The same, behind blocks. */
        DIG,
        /** Any coin, whatever guards it. */
        RAID,
        /** The safest cell nearby. */
        SHELTER
    }

    private final Level level;
    private final Board board;
    private final Forecast forecast;
    private final CellTicks prizes;
    private final CellTicks arrivals;
    private final int[] queue;

    /** For each cell reached, the way to leave the mole's next cell, or null to stay there. */
    private final @Nullable Direction[] firstSteps;

    private final boolean[] isBehindBlock;

    Autopilot(Level level) {
        this.level = level;
        board = level.board;
        forecast = new Forecast(level);
        prizes = new CellTicks(board.size());
        arrivals = new CellTicks(board.size());
        queue = new int[board.size()];
        firstSteps = new Direction[board.size()];
        isBehindBlock = new boolean[board.size()];
    }

    void play(Mole mole, Pilot pilot) {
        if (!mole.isInPlay() || level.over > 0) return;
        int next = board.nextCell(mole.mover);
        markPrizes();
        forecast.survey(mole, false);
        boolean isHunted = forecast.critters.get(board.cell(mole.mover)) <= ALARM;
        if (isHunted && canLight(mole)) pilot.tapEvery(4, Action.BOMB);

        int goal = search(mole, Aim.PRIZE, SPARE);
        if (goal == Board.NOWHERE && !isHunted) goal = search(mole, Aim.DIG, SPARE);
        if (goal == Board.NOWHERE && (!isHunted || isDesperate())) goal = search(mole, Aim.RAID, SPARE);
        if (goal == Board.NOWHERE || (isBehindBlock[goal] && forecast.blasts.has(next))) goal = flee(mole);
        Direction way = goal == Board.NOWHERE ? null : firstSteps[goal];
        if (way == null) return;
        if (!board.isOpen(board.beside(next, way))) {
            if (!mole.mover.isMoving() && (isDesperate() || canLight(mole))) pilot.tapEvery(4, Action.BOMB);
        } else if (way != mole.mover.facing().opposite() || !mole.mover.isMoving() || !mustFinishStep(next)) {
            pilot.axis(Action.LEFT, Action.RIGHT, way.dx()).axis(Action.UP, Action.DOWN, way.dy());
        }
    }

    private boolean isDesperate() {
        return level.drought % PATIENCE > PATIENCE - 200 && level.drought > PATIENCE;
    }

    /** Turning back too early would leave the prize just ahead. */
    private boolean mustFinishStep(int next) {
        return isPrize(next) && forecast.danger(next) > 2 * SPARE;
    }

    private boolean canLight(Mole mole) {
        if (level.bombs.sticksLeft(mole) == 0 || forecast.blasts.has(board.cell(mole.mover))) return false;
        if (mole.shield > Bomb.FUSE_TICKS + Bomb.BURN_TICKS + SPARE) return true;
        forecast.survey(mole, true);
        int shelter = search(mole, Aim.SHELTER, SPARE);
        boolean isSafe = shelter != Board.NOWHERE && forecast.danger(shelter) == CellTicks.NEVER;
        forecast.survey(mole, false);
        return isSafe;
    }

    /** Cuts its margin until it finds somewhere to run. */
    private int flee(Mole mole) {
        int best = Board.NOWHERE;
        for (int spare = SPARE; spare >= -2 * SPARE; spare -= SPARE) {
            best = search(mole, Aim.SHELTER, spare);
            if (best != Board.NOWHERE && forecast.danger(best) > ALARM && !forecast.blasts.has(best)) break;
        }
        return best;
    }

    private void markPrizes() {
        prizes.clear();
        for (int i = 0; i < level.bombs.gear.size(); i++) prizes.lower(level.bombs.gear.get(i).cell, 0);
        for (int i = 0; i < level.critters.size() && level.sun > Level.SUN_TICKS / 3; i++) {
            Critter critter = level.critters.get(i);
            if (critter.isScared && critter.asleep == 0) prizes.lower(board.nextCell(critter.mover), 0);
        }
    }

    private boolean isPrize(int cell) {
        return level.coins.isAt(cell) || prizes.has(cell) || board.at(cell) == Board.SUNSTONE;
    }

    /** Returns the nearest cell that suits an aim, or NOWHERE. {@link #firstSteps} then holds the way to it. */
    private int search(Mole mole, Aim aim, int spare) {
        int stride = (int) (60 * Board.CELL / mole.mover.speed()) + 1;
        int count = start(mole, aim, spare, stride);
        int origin = board.nextCell(mole.mover);
        int best = Board.NOWHERE;
        for (int head = 0; head < count; head++) {
            int from = queue[head];
            if (aim == Aim.SHELTER) {
                if (best == Board.NOWHERE || safety(from) > safety(best)) best = from;
                if (safety(best) == CellTicks.NEVER || arrivals.get(from) > SHELTER_CELLS * stride) break;
            } else if (isGoal(from, mole, aim)) {
                best = from;
                if (from != origin) break; // What lies in the next cell is as good as taken: look past it.
            }
            for (int i = 0; i < Direction.COUNT; i++) {
                Direction way = Direction.get((i + mole.seat) % Direction.COUNT);
                int cell = board.beside(from, way);
                if (cell == Board.NOWHERE || arrivals.has(cell) || board.at(cell) == Board.WALL) continue;
                boolean digs = isBehindBlock[from] || board.at(cell) == Board.BLOCK;
                int time = arrivals.get(from) + stride;
                if (digs ? aim != Aim.DIG && aim != Aim.RAID : !isSafe(cell, time + spare, aim)) continue;
                reach(cell, time, from == origin ? way : firstSteps[from], digs);
                queue[count++] = cell;
            }
        }
        return best;
    }

    /** Queues the two cells that the mole is between, as far as they are safe, and returns how many. */
    private int start(Mole mole, Aim aim, int spare, int stride) {
        GridMover mover = mole.mover;
        int next = board.nextCell(mover);
        float gap = Math.abs(board.x(next) - mover.position().x()) + Math.abs(board.y(next) - mover.position().y());
        int time = (int) (stride * Math.min(1, gap / Board.CELL));
        int count = 0;
        arrivals.clear();
        reach(next, time, null, false);
        if (gap == 0 || isSafe(next, time + spare - SPARE, aim)) queue[count++] = next;
        int behind = board.beside(next, mover.facing().opposite());
        if (gap > 0 && board.isOpen(behind) && (count == 0 || isSafe(behind, stride - time + spare, aim))) {
            reach(behind, stride - time, mover.facing().opposite(), false);
            queue[count++] = behind;
        }
        return count;
    }

    private void reach(int cell, int time, @Nullable Direction firstStep, boolean digs) {
        arrivals.lower(cell, time);
        firstSteps[cell] = firstStep;
        isBehindBlock[cell] = digs;
    }

    private boolean isSafe(int cell, int time, Aim aim) {
        return time + SPARE < forecast.blasts.get(cell) && (aim == Aim.RAID || time < forecast.critters.get(cell));
    }

    /** Any cell out of a blast's way is better than one in it. */
    private int safety(int cell) {
        return forecast.danger(cell) - (forecast.blasts.has(cell) ? 2 * Bomb.FUSE_TICKS : 0);
    }

    private boolean isGoal(int cell, Mole mole, Aim aim) {
        if (forecast.blasts.has(cell)) return false;
        if (aim == Aim.RAID) return level.coins.isAt(cell);
        if (!isPrize(cell)) return false;
        for (int seat = 0; seat < mole.seat; seat++) {
            Mole other = level.crew.moles[seat];
            if (other.isInPlay() && board.span(board.cell(other.mover), cell) <= 4) return false;
        }
        return true;
    }
}
