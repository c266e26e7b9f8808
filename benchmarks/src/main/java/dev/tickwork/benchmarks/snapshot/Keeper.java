package dev.tickwork.benchmarks.snapshot;

/** One contestant's way to keep a copy of the state. */
interface Keeper {
    void save(Thing[] things);

    /** Returns the state as it was saved: the same objects, or new ones. */
    Thing[] restore();
}
