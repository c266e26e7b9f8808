package dev.tickwork.tools.internal.explore.search;

/** A class of states that are alike in some way, and the best of them so far. */
final class Cell {
    Entry best;

    /** How many runs have come here. */
    int visits;

    /** The first state here that was about as good as the best is. */
    Entry pioneer;

    /** How many runs that good have come here, and how many have started here, since the pioneer. */
    int recentVisits;

    /** How often the search has started from here. */
    int tries;

    /** The fewest ticks of the scene in which it has been reached, which measures how far in it lies. */
    int distance;

    /** For a curiosity, how much it promises. */
    double promise;

    int lastRun = -1;

    // For a place, which square it is.
    final int column;
    final int row;

    Cell(Entry best, int column, int row) {
        this.best = best;
        pioneer = best;
        this.column = column;
        this.row = row;
        distance = best.age;
    }
}
