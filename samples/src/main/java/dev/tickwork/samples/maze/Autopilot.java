package dev.tickwork.samples.maze;

import dev.tickwork.core.Pilot;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.GridMover;
import dev.tickwork.samples.maze.Maze.Action;
import org.jspecify.annotations.Nullable;

/**
 * Goes for the nearest prize, blasts its way in, and leaves dynamite for whatever follows it. It steers from the cell
 * ahead and keeps time in hand, so its input may arrive late. Its fields are scratch space, not memory.
 */
final class Autopilot {
    /** A critter that could be here in this many ticks is worth a stick of dynamite. */
    private static final int ALARM = 70;

    /** It blasts a short cut that saves this many ticks. */
    private static final int DETOUR = 30;

    /** After every so many ticks without a coin, it throws caution away for a moment. */
    private static final int PATIENCE = 1500;

    private static final int RASH_TICKS = 200;

    private final Level level;
    private final Board board;
    private final Forecast forecast;
    private final Routes routes;

    Autopilot(Level level) {
        this.level = level;
        board = level.board;
        forecast = new Forecast(level);
        routes = new Routes(level, forecast);
    }

    void play(Mole mole, Pilot pilot) {
        if (!mole.isInPlay() || level.over > 0) return;
        GridMover mover = mole.mover;
        int next = board.nextCell(mover);
        forecast.survey(mole, false);
        boolean isHunted = forecast.critters.get(board.cell(mover)) <= ALARM;
        if (isHunted && canLight(mole)) pilot.tapEvery(4, Action.BOMB);
        Direction way = chooseWay(mole, isHunted);
        if (way == null) return;
        if (!board.isOpen(board.beside(next, way))) {
            if (!mover.isMoving() && (isRash() || canLight(mole))) pilot.tapEvery(4, Action.BOMB);
        } else if (way != mover.facing().opposite() || board.cell(mover) == next || !isWorthFinishing(next)) {
            pilot.axis(Action.LEFT, Action.RIGHT, way.dx()).axis(Action.UP, Action.DOWN, way.dy());
        }
    }

    private @Nullable Direction chooseWay(Mole mole, boolean isHunted) {
        int next = board.nextCell(mole.mover);
        Direction escape = escape(mole);
        int goal = routes.search(mole, Routes.Aim.PRIZE, Routes.SPARE);
        int walk = routes.arrival(goal);
        Direction way = goal == Board.NOWHERE ? null : routes.firstStep(goal);
        if (walk > DETOUR && level.bombs.sticksLeft(mole) > 0) {
            int dug = routes.search(mole, Routes.Aim.DIG, Routes.SPARE);
            if (routes.arrival(dug) + DETOUR < walk) way = routes.firstStep(dug);
        }
        if (way == null && (isRash() || !isHunted) && level.bombs.sticksLeft(mole) == mole.sticks) {
            goal = routes.search(mole, Routes.Aim.RAID, Routes.SPARE);
            if (goal != Board.NOWHERE) way = routes.firstStep(goal);
        }
        if (way == null) return escape;
        int room = routes.room(way);
        boolean isTrap = room < Routes.ROOMY && forecast.critters.get(next) < Forecast.STRIDE * 2 + room;
        return isTrap && !isRash() ? escape : way;
    }

    /** Returns the way with the most room to run, cutting its margin until there is one, or null to stay. */
    private @Nullable Direction escape(Mole mole) {
        int next = board.nextCell(mole.mover);
        for (int spare = Routes.SPARE; spare >= -2 * Routes.SPARE; spare -= Routes.SPARE) {
            int shelter = routes.search(mole, Routes.Aim.SHELTER, spare);
            if (!forecast.blasts.has(next) && forecast.critters.get(next) > ALARM) return null;
            if (shelter != Board.NOWHERE && routes.firstStep(shelter) != null) return routes.firstStep(shelter);
        }
        return null;
    }

    private boolean canLight(Mole mole) {
        if (level.bombs.sticksLeft(mole) == 0 || forecast.blasts.has(board.cell(mole.mover))) return false;
        if (mole.shield > Bomb.FUSE_TICKS + Bomb.BURN_TICKS + Routes.SPARE) return true;
        forecast.survey(mole, true);
        int shelter = routes.search(mole, Routes.Aim.SHELTER, Routes.SPARE);
        boolean isSafe =
                shelter != Board.NOWHERE && forecast.critters.get(shelter) > Bomb.FUSE_TICKS - 2 * Routes.SPARE;
        forecast.survey(mole, false);
        return isSafe;
    }

    /** Some maps cannot be won without losing a life. */
    private boolean isRash() {
        return level.drought % PATIENCE > PATIENCE - RASH_TICKS;
    }

    /** Turning back too early would leave the prize just ahead. */
    private boolean isWorthFinishing(int next) {
        return forecast.isPrize(next) && forecast.danger(next) > 2 * Routes.SPARE;
    }
}
