package dev.tickwork.core.spi;

import dev.tickwork.core.Simulation;

/** Follows the simulation from tick to tick. */
public interface TickListener {
    /** The shown simulation moved on by one tick, after that tick's effects. A repeated tick does not come again. */
    default void shown(Simulation simulation) {}

    /** A tick is final, and {@code confirmed} stands at its end, with the inputs that it ran on. */
    default void settled(Simulation confirmed) {}

    /** The state was replaced rather than stepped, by a seek, a rewind, a load or a late join. */
    default void jumped(Simulation simulation) {}

    /** A step threw. The state is spoiled, but {@link Simulation#input} still holds that step's inputs. */
    default void crashed(Simulation simulation, long tick, Throwable cause) {}
}
