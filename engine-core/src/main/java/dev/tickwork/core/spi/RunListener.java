package dev.tickwork.core.spi;

import dev.tickwork.core.Simulation;

/** Hears a run begin. A part of the window hears each run. */
public interface RunListener {
    /** The simulation now exists, at tick 0. This is the time to load a state into it or supply a driver. */
    default void start(Simulation simulation) {}

    /** Every part has started, and {@code simulation} stands where the run begins. */
    default void started(Simulation simulation) {}
}
