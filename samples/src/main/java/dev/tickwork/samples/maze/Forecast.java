package dev.tickwork.samples.maze;

import dev.tickwork.memory.Pool;
import dev.tickwork.physics.movement.Direction;

/** The autopilot's cautious guess at how soon a blast or a critter can be in each cell, and its prizes. */
final class Forecast {
    /** How long a critter takes over a cell, at the least. */
    static final int STRIDE = 17;

    private static final int CRITTER_CELLS = 12;
    private static final int NEARBY_CELLS = 20;

    final CellTicks blasts;
    final CellTicks critters;
    private final CellTicks extras;
    private final Level level;
    private final Board board;
    private final int[] queue;

    Forecast(Level level) {
        this.level = level;
        board = level.board;
        blasts = new CellTicks(board.size());
        critters = new CellTicks(board.size());
        extras = new CellTicks(board.size());
        queue = new int[board.size()];
    }

    /** Looks round a mole. With {@code lighting}, it is as if the mole had lit dynamite where it stands. */
    void survey(Mole mole, boolean lighting) {
        int here = board.cell(mole.mover);
        blasts.clear();
        Pool<Bomb> bombs = level.bombs.pool;
        for (int i = 0; i < bombs.size(); i++) addBlast(bombs.get(i).cell, bombs.get(i).reach, bombs.get(i).fuse);
        if (lighting) addBlast(here, mole.reach, Bomb.FUSE_TICKS);
        // A second look brings forward the bombs that others will set off.
        for (int i = 0; i < bombs.size(); i++) addBlast(bombs.get(i).cell, bombs.get(i).reach, bombs.get(i).fuse);
        addExtras();
        critters.clear();
        if (mole.shield < 4 * STRIDE) addCritters(here, lighting ? here : Board.NOWHERE);
    }

    /** It looks through blocks, which another blast may break first. */
    private void addBlast(int centre, int reach, int fuse) {
        blasts.lower(centre, Math.max(0, fuse));
        for (int way = 0; way < Direction.COUNT; way++) {
            for (int steps = 1; steps <= reach; steps++) {
                int cell = board.along(centre, Direction.get(way), steps);
                if (cell == Board.NOWHERE || board.at(cell) == Board.WALL) break;
                blasts.lower(cell, blasts.get(centre));
            }
        }
    }

    private void addCritters(int here, int barred) {
        int count = 0;
        for (int i = 0; i < level.critters.size(); i++) {
            Critter critter = level.critters.get(i);
            int cell = board.cell(critter.mover);
            if (isHarmless(critter) || critters.get(cell) < 0 || !isNearby(here, cell)) continue;
            critters.lower(cell, -STRIDE); // It bites from almost a cell away.
            queue[count++] = cell;
            // One with a clear way ahead will not turn round, so the danger stops just behind it.
            Direction ahead = critter.mover.facing();
            int behind = board.beside(cell, ahead.opposite());
            boolean goesOn = critter.mover.isMoving() && board.isOpen(board.beside(cell, ahead));
            if (goesOn && behind != here && board.isOpen(behind)) critters.lower(behind, 0);
        }
        for (int head = 0; head < count && critters.get(queue[head]) < (CRITTER_CELLS - 1) * STRIDE; head++) {
            for (int way = 0; way < Direction.COUNT; way++) {
                int cell = board.beside(queue[head], Direction.get(way));
                if (!board.isOpen(cell) || critters.has(cell)) continue;
                critters.lower(cell, critters.get(queue[head]) + STRIDE);
                if (cell != barred && level.bombs.litAt(cell) == null) queue[count++] = cell;
            }
        }
    }

    private boolean isNearby(int here, int cell) {
        int across = Math.abs(board.column(here) - board.column(cell));
        int down = Math.abs(board.row(here) - board.row(cell));
        return Math.min(across, board.columns() - across) + Math.min(down, board.rows() - down) <= NEARBY_CELLS;
    }

    private boolean isHarmless(Critter critter) {
        return critter.asleep > 4 * STRIDE || (critter.isScared && level.sun > 5 * STRIDE);
    }

    /** Marks gear, and critters that will be prey for a while yet. */
    private void addExtras() {
        extras.clear();
        for (int i = 0; i < level.bombs.gear.size(); i++) extras.lower(level.bombs.gear.get(i).cell, 0);
        for (int i = 0; i < level.critters.size() && level.sun > Level.SUN_TICKS / 3; i++) {
            Critter critter = level.critters.get(i);
            if (critter.isScared && critter.asleep == 0) extras.lower(board.nextCell(critter.mover), 0);
        }
    }

    boolean isPrize(int cell) {
        return level.coins.isAt(cell) || extras.has(cell) || board.at(cell) == Board.SUNSTONE;
    }

    int danger(int cell) {
        return Math.min(blasts.get(cell), critters.get(cell));
    }
}
