package dev.tickwork.core.spi;

import dev.tickwork.input.InputFrame;

/** The people or the autopilot at this machine, as a {@link Driver} reads them. */
public interface LocalInput {
    /**
     * Fills {@code out} for the shown simulation's next tick, from the autopilot or else the devices.
     *
     * @param player whose bindings to read, counting this machine's players from 0
     * @param seat the seat that the player has in the game
     */
    void collect(int player, int seat, InputFrame out);

    /** Tells the view which seats are played on this machine, one bit each. */
    void setLocalSeats(long seats);
}
