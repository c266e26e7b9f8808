package dev.tickwork.samples.maze;

import dev.tickwork.memory.Pool;
import dev.tickwork.memory.Restorable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A level's coins. The pool is the state, and the index by cell is a cache of it. */
final class Coins implements Restorable {
    static final class Coin {
        int cell;
    }

    final Pool<Coin> pool;
    private final int cells;
    private transient @Nullable Coin[] byCell;

    Coins(Board board) {
        int[] places = board.take(Board.COIN);
        pool = Pool.of(places.length, Coin.class);
        for (int place : places) pool.acquire().cell = place;
        cells = board.size();
        byCell = new Coin[cells];
        afterRestore();
    }

    boolean isAt(int cell) {
        return byCell[cell] != null;
    }

    /** Takes the coin from a cell, and returns whether there was one. */
    boolean take(int cell) {
        Coin coin = byCell[cell];
        if (coin == null) return false;
        byCell[cell] = null;
        pool.release(coin);
        return true;
    }

    @Override
    public void afterRestore() {
        if (byCell == null || byCell.length != cells) byCell = new Coin[Math.min(cells, Board.MAX_CELLS)];
        Arrays.fill(byCell, null);
        for (int i = 0; i < pool.size(); i++) byCell[pool.get(i).cell] = pool.get(i);
    }
}
