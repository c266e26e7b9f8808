package dev.tickwork.benchmarks.movers;

import dev.tickwork.benchmarks.Operation;

/** One contestant's simulation of a {@link Scatter}. */
interface Mover extends Operation {
    /** Advances by one step, and writes every position to the scatter. */
    void step();

    /** Returns a box's speed in px/s. */
    double speed(int box);

    /** The positions written to the scatter keep the work alive, so there is nothing to return. */
    @Override
    default long run() {
        step();
        return 0;
    }
}
