package dev.tickwork.samples.maze;

import dev.tickwork.core.Tick;
import dev.tickwork.memory.Pool;
import dev.tickwork.physics.movement.Direction;
import org.jspecify.annotations.Nullable;

/** All the dynamite in a level, and the gear that it digs up. */
final class Bombs {
    static final int MOST_EACH = 4;

    /** The pause between two links of a chain: just long enough to see it run. */
    private static final int CHAIN_TICKS = 5;

    private static final float GEAR_CHANCE = 0.4f;

    final Pool<Bomb> pool = Pool.of(4 * MOST_EACH, Bomb.class);
    final Pool<Gear> gear = Pool.of(24, Gear.class);
    private final Board board;
    private final Crew crew;

    Bombs(Board board, Crew crew) {
        this.board = board;
        this.crew = crew;
    }

    int sticksLeft(Mole mole) {
        int left = mole.sticks;
        for (int i = 0; i < pool.size(); i++) left -= pool.get(i).owner == mole.seat ? 1 : 0;
        return left;
    }

    void light(Mole mole, Tick tick) {
        int cell = board.cell(mole.mover);
        if (sticksLeft(mole) <= 0 || litAt(cell) != null) return;
        Bomb bomb = pool.acquire();
        bomb.cell = cell;
        bomb.owner = mole.seat;
        bomb.reach = mole.reach;
        tick.play(Sounds.FUSE).at(board.x(cell), board.y(cell));
    }

    @Nullable
    Bomb litAt(int cell) {
        for (int i = 0; i < pool.size(); i++) {
            if (pool.get(i).cell == cell && pool.get(i).isLit()) return pool.get(i);
        }
        return null;
    }

    /** Returns the seats whose blasts cover a cell, one bit each. */
    int burning(int cell) {
        int owners = 0;
        for (int i = 0; i < pool.size(); i++) {
            if (pool.get(i).burns(cell, board)) owners |= 1 << pool.get(i).owner;
        }
        return owners;
    }

    void step(Tick tick) {
        for (int i = pool.size() - 1; i >= 0; i--) {
            Bomb bomb = pool.get(i);
            if (bomb.fuse > CHAIN_TICKS && burning(bomb.cell) != 0) bomb.fuse = CHAIN_TICKS;
            bomb.fuse--;
            if (bomb.fuse == 0) explode(bomb, tick);
            if (bomb.fuse == -Bomb.BURN_TICKS) pool.release(bomb);
            if (bomb.isLit() && tick.every(6)) tick.play(Art.SPARKS).at(board.x(bomb.cell) + 3, board.y(bomb.cell) - 8);
        }
    }

    private void explode(Bomb bomb, Tick tick) {
        tick.play(Sounds.BOOM)
                .at(board.x(bomb.cell), board.y(bomb.cell))
                .pitch(tick.random().nextFloat(0.9f, 1.1f));
        tick.play(Art.EMBERS).at(board.x(bomb.cell), board.y(bomb.cell));
        tick.shake(3);
        for (int way = 0; way < Direction.COUNT; way++) {
            for (int steps = 1; steps <= bomb.reach; steps++) {
                int cell = board.along(bomb.cell, Direction.get(way), steps);
                if (cell == Board.NOWHERE || board.at(cell) == Board.WALL) break;
                bomb.arms[way] = steps;
                tick.play(Art.SMOKE).at(board.x(cell), board.y(cell));
                if (board.at(cell) == Board.BLOCK) {
                    breakBlock(cell, tick);
                    break;
                }
            }
        }
    }

    private void breakBlock(int cell, Tick tick) {
        board.clear(cell);
        crew.score += 20;
        tick.play(Sounds.CRUMBLE).at(board.x(cell), board.y(cell));
        tick.play(Art.SPLINTERS).at(board.x(cell), board.y(cell));
        Gear found = tick.random().chance(GEAR_CHANCE) ? gear.tryAcquire() : null;
        if (found == null) return;
        found.cell = cell;
        found.kind = tick.random().pick(Gear.Kind.ALL);
    }
}
