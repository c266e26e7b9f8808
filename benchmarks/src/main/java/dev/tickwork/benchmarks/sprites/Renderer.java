package dev.tickwork.benchmarks.sprites;

/** One contestant's way to draw a {@link Swarm}, into a framebuffer that it leaves bound, with the top row first. */
interface Renderer extends AutoCloseable {
    /** Clears, submits every sprite, and returns how many draw calls that took. */
    int draw();

    @Override
    void close();
}
