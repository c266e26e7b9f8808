package dev.tickwork.benchmarks.crowd;

import dev.tickwork.benchmarks.Operation;

/** One contestant's circles. An operation heads each for the middle, and then steps them all. */
interface Throng extends Operation {
    /** Returns a centre's x, in px. */
    float x(int circle);

    float y(int circle);
}
