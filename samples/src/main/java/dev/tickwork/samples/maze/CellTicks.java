package dev.tickwork.samples.maze;

/** A time for some of a board's cells. Clearing it costs nothing, however large the board. */
final class CellTicks {
    static final int NEVER = 1_000_000_000;

    private final int[] ticks;
    private final long[] stamps;
    private long stamp = 1;

    CellTicks(int cells) {
        ticks = new int[cells];
        stamps = new long[cells];
    }

    void clear() {
        stamp++;
    }

    boolean has(int cell) {
        return stamps[cell] == stamp;
    }

    int get(int cell) {
        return has(cell) ? ticks[cell] : NEVER;
    }

    /** Sets a cell's time, unless it has an earlier one. */
    void lower(int cell, int time) {
        ticks[cell] = Math.min(get(cell), time);
        stamps[cell] = stamp;
    }
}
