package dev.tickwork.tools.internal.explore.search;

/** Which way the search tries to push a number, and how hard. */
enum Aim {
    NONE(0, 0),
    /** It never rises, and a level often ends when it runs out. */
    STOCK(-1, 3),
    /** It never falls. */
    SCORE(1, 1),
    /** It builds up and is lost again, as a combo is, or the right digits of a code. */
    STREAK(1, 0.3);

    final double sign;
    final double effort;

    Aim(double sign, double effort) {
        this.sign = sign;
        this.effort = effort;
    }
}
