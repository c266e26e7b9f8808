package dev.tickwork.benchmarks.crowd;

/**
 * How the rigid-body peers are driven: by a force against damping, whose top speed is the chasing speed. They then pass
 * the check of spacing at their cheapest setting.
 */
final class Peers {
    /** Makes each circle's mass 1. */
    static final float DENSITY = 1 / ((float) Math.PI * Arena.metres(Arena.RADIUS) * Arena.metres(Arena.RADIUS));

    static final float DAMPING = 2;
    static final float FORCE = Arena.metres(Arena.SPEED) * DAMPING;

    /** Of velocity and of position: the fewest that there can be. */
    static final int ITERATIONS = 1;

    private Peers() {}
}
