package dev.tickwork.core.spi;

import dev.tickwork.core.Simulation;

/** Lets a plug-in take charge of the run, or replace what it shows. Use it from {@link RunListener#start} on. */
public interface Steering {
    /** Replaces what feeds the simulation, and returns the driver that did. A run starts with plain local play. */
    Driver setDriver(Driver driver);

    /** Shows another simulation from now on, and returns the one that was shown. */
    Simulation setSimulation(Simulation simulation);

    /** Says that the shown simulation's state was replaced, rather than stepped. */
    void jumped();
}
