package dev.tickwork.core.spi;

import dev.tickwork.core.TickworkException;

/** Work that a run must wait for before its simulation is built, such as a handshake. Frames go on meanwhile. */
public interface Preparation {
    /**
     * Does what it can without blocking, once a frame, until it returns true.
     *
     * @throws TickworkException if the run cannot start
     */
    boolean prepare();

    /** Returns what the player is shown meanwhile, such as "Connecting". */
    String status();
}
