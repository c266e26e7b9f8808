package dev.tickwork.core.spi;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Simulation;

/** The current run: one simulation, with its configuration and its driver. A window has one run at a time. */
public interface Run {
    /**
     * Returns the simulation that is shown. While a later run is being prepared, that is still the one before's.
     *
     * @throws IllegalStateException before the first {@link RunListener#start}
     */
    Simulation simulation();

    /** Returns the simulation at the last tick that is final, which is the shown one unless the driver predicts. */
    Simulation confirmed();

    /** Returns what feeds the simulation. */
    Driver driver();

    Assets assets();

    /** Returns the value of {@code --ticks}, or {@link Long#MAX_VALUE}. No driver confirms a tick beyond it. */
    long lastTick();

    /**
     * Ends the run after this frame. The first ending counts, unless a later one is a failure or ends the program. To fail for a reason of its own, such as a lost
     * connection, a part gives an ending with a cause and then throws that cause.
     */
    void end(Ending ending);

    /** Returns whether the run was ended or has confirmed its last tick. A driver then confirms no more. */
    boolean isOver();

    /** Returns whether the window goes on to another run when this one ends. If so, ending it must not block. */
    boolean hasSuccessor();
}
