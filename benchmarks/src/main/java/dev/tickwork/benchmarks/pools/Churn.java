package dev.tickwork.benchmarks.pools;

import dev.tickwork.benchmarks.Operation;
import dev.tickwork.benchmarks.Picks;

/** The pool workload, less the way objects are kept. */
abstract class Churn implements Operation {
    private final int size;
    private final Picks picks;
    private int serial;

    Churn(int size) {
        this.size = size;
        picks = new Picks(size / 10, size);
    }

    /** Returns how many slots a pool of fixed size gets. */
    static int slotsFor(int size) {
        return size + size / 4;
    }

    /** Gives the holder an object, with values made from {@code serial}. */
    abstract void acquire(int holder, int serial);

    abstract void free(int holder);

    abstract long moveAll();

    final void fill() {
        for (int holder = 0; holder < size; holder++) acquire(holder, serial++);
    }

    @Override
    public final long run() {
        int[] holders = picks.next();
        for (int holder : holders) free(holder);
        for (int holder : holders) acquire(holder, serial++);
        return moveAll();
    }
}
