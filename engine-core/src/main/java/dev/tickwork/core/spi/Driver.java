package dev.tickwork.core.spi;

import dev.tickwork.core.Simulation;
import org.jspecify.annotations.Nullable;

/** One way of feeding inputs to a simulation: local play, a replay, a server or peers. {@link Steering} installs one. */
public interface Driver {
    /** Does a frame's work, through the {@link Stepper}. {@code ticksDue} is what the timeline asks for, and may be 0. */
    void advance(int ticksDue);

    /** Returns whether other machines share the clock: the run then keeps real time, and time controls are off. */
    default boolean isNetworked() {
        return false;
    }

    /** Returns whether this only serves other machines. When a step sends the players to another run, a server's just ends. */
    default boolean isServer() {
        return false;
    }

    /** Returns whether the inputs are a recording's. What its steps once asked of the window is then not done again. */
    default boolean isPlayback() {
        return false;
    }

    /** Returns the simulation at the last confirmed tick, or null if that is always the shown one. */
    default @Nullable Simulation confirmed() {
        return null;
    }

    /** Returns whether a run that is over needs more frames yet, as when other machines must be told. */
    default boolean isWindingDown() {
        return false;
    }
}
