package dev.tickwork.samples.maze;

import dev.tickwork.math.Rng;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.DistanceField;
import dev.tickwork.physics.movement.PathFinder;
import dev.tickwork.samples.maze.Critter.Kind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How each kind of critter hunts. It holds no state: the fields are measured afresh in each tick that needs them. */
final class Instincts {
    /** Critters further than this from every mole just wander, which also keeps huge maps cheap. */
    private static final int SCENT_CELLS = 40;

    // The hunt comes in waves, and ends each with a rest, so that a cornered player gets a chance.
    private static final int WAVE_TICKS = 1100;
    private static final int REST_TICKS = 300;

    private static final int FUSE_FEAR_CELLS = 5;
    private static final int AMBUSH_CELLS = 5;
    private static final int SIGHT_CELLS = 7;

    private final transient DistanceField moles = new DistanceField();
    private final transient DistanceField fuses = new DistanceField();
    private final transient PathFinder paths = new PathFinder();
    private transient boolean isMeasured;

    /** Sizes the buffers, so that play makes no garbage. */
    void prepare(Level level) {
        measure(level);
        paths.find(level.board, 0, 0, 0, 0);
    }

    void forget() {
        isMeasured = false;
    }

    private void measure(Level level) {
        Board board = level.board;
        moles.clear(board);
        for (Mole mole : level.crew.moles) {
            if (mole.isInPlay()) moles.addGoal(mole.mover.column(), mole.mover.row());
        }
        moles.spread(board, SCENT_CELLS);
        fuses.clear(board);
        for (int i = 0; i < level.bombs.pool.size(); i++) {
            int cell = level.bombs.pool.get(i).cell;
            fuses.addGoal(board.column(cell), board.row(cell));
        }
        fuses.spread(board, FUSE_FEAR_CELLS + 1);
        isMeasured = true;
    }

    /** Chooses the way on from a critter's next cell. Only fear, a halt or a dead end turns one round. */
    @Nullable
    Direction choose(Critter critter, Level level, Rng random) {
        if (!isMeasured) measure(level);
        int column = critter.mover.nextColumn();
        int row = critter.mover.nextRow();
        Direction back = critter.mover.facing().opposite();
        int distance = moles.distance(column, row);
        critter.isRushing = critter.kind == Kind.FROG && fuses.distance(column, row) <= FUSE_FEAR_CELLS;
        if (critter.isRushing) return fuses.away(column, row);
        if (critter.isScared && distance < SIGHT_CELLS) return moles.away(column, row);
        if (critter.kind == Kind.PILLBUG) return patrol(critter, level);
        boolean isResting = level.age % WAVE_TICKS > WAVE_TICKS - REST_TICKS;
        int scent = critter.kind == Kind.FROG ? SIGHT_CELLS : SCENT_CELLS;
        if (critter.isScared || isResting || distance > scent) return wander(critter, level.board, random);
        if (critter.kind == Kind.SPIDER && distance > 2) {
            Direction shortcut = ambush(critter, level);
            if (shortcut != null && shortcut != back) return shortcut;
        }
        return critter.mover.isMoving() ? moles.toward(column, row, back) : moles.toward(column, row);
    }

    /** Heads for where the nearest mole is going. */
    private @Nullable Direction ambush(Critter critter, Level level) {
        Board board = level.board;
        int from = board.nextCell(critter.mover);
        int goal = from;
        for (Direction way; (way = moles.toward(board.column(goal), board.row(goal))) != null; ) {
            goal = board.beside(goal, way);
        }
        Mole prey = level.moleAt(goal);
        if (prey == null) return null;
        Direction ahead = prey.mover.facing();
        for (int i = 0; i < AMBUSH_CELLS && board.isOpen(board.beside(goal, ahead)); i++) {
            goal = board.beside(goal, ahead);
        }
        paths.find(board, board.column(from), board.row(from), board.column(goal), board.row(goal));
        return paths.firstStep();
    }

    /** Keeps a wall on its right, and rolls straight at any mole in front of it. */
    private static @Nullable Direction patrol(Critter critter, Level level) {
        Board board = level.board;
        int from = board.nextCell(critter.mover);
        Direction ahead = critter.mover.facing();
        int cell = board.beside(from, ahead);
        for (int i = 0; i < SIGHT_CELLS && board.isOpen(cell) && !critter.isScared; i++) {
            critter.isRushing |= level.moleAt(cell) != null;
            cell = board.beside(cell, ahead);
        }
        Direction right = Objects.requireNonNull(Direction.of(-ahead.dy(), ahead.dx()));
        if (critter.isRushing) return ahead;
        int passed = board.beside(from, ahead.opposite());
        boolean roundsCorner = passed != Board.NOWHERE && !board.isOpen(board.beside(passed, right));
        if (roundsCorner && board.isOpen(board.beside(from, right))) return right;
        if (board.isOpen(board.beside(from, ahead))) return ahead;
        if (board.isOpen(board.beside(from, right))) return right;
        return board.isOpen(board.beside(from, right.opposite())) ? right.opposite() : ahead.opposite();
    }

    private static Direction wander(Critter critter, Board board, Rng random) {
        Direction back = critter.mover.facing().opposite();
        int first = random.nextInt(Direction.COUNT);
        for (int i = 0; i < Direction.COUNT; i++) {
            Direction way = Direction.get((first + i) % Direction.COUNT);
            if (way != back && board.isOpen(board.beside(board.nextCell(critter.mover), way))) return way;
        }
        return back;
    }
}
