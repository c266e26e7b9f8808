package dev.tickwork.core;

import dev.tickwork.input.Devices;

/**
 * A running game, for a program that owns the loop. Use it from one thread.
 *
 * <pre>{@code
 * try (Engine engine = definition.start(args)) {
 *     while (engine.frame()) engine.awaitNextFrame();
 *     System.out.println(engine.finish());
 * }
 * }</pre>
 */
public interface Engine extends AutoCloseable {
    /**
     * Reads the devices, runs the ticks that are due and draws. A headless run that is not networked runs one tick.
     *
     * @return false once the run is over and no other follows
     * @throws DesyncException if a check fails
     */
    boolean frame();

    /** Sleeps until another frame is worth running, where vsync has not already waited. */
    void awaitNextFrame();

    /** Returns the simulation that is shown. */
    Simulation simulation();

    /** Returns this machine's view, which takes requests to pause or seek, and commands for the game. */
    View view();

    /** Returns this machine's keys, mouse and pads, for a test to press. They tell what the last frame saw. */
    Devices devices();

    /** Ends the run, writes the files that its options asked for, and returns its last line of key=value pairs. */
    String finish();

    /** Finishes the run, unless a frame threw, and frees the window, the speakers and the sockets. */
    @Override
    void close();
}
