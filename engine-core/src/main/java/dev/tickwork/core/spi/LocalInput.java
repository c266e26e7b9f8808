package dev.tickwork.core.spi;

import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import org.jspecify.annotations.Nullable;

/** The people or the autopilot at this machine, as a {@link Driver} reads them. */
public interface LocalInput {
    /**
     * Fills {@code out} for the shown simulation's next tick, from the autopilot or else the devices. The frame may
     * have a payload, which is not given again. Payloads are paced to fit a {@link dev.tickwork.input.PayloadBudget}.
     *
     * @param player whose bindings to read, counting this machine's players from 0
     * @param seat the seat that the player has in the game
     */
    void collect(int player, int seat, InputFrame out);

    /** Returns whether one of this machine's players, other than the first, has pressed a control and so wants a seat. */
    default boolean isActive(int player) {
        return false;
    }

    /** Tells the view which seats are played on this machine, one bit each. */
    void setLocalSeats(long seats);

    /** Returns the name that one of this machine's players has chosen, or "" if they have none. */
    default String name(int player) {
        return "";
    }

    /**
     * Returns a player's name and profile as a payload, or null if the game asks for neither. A driver puts
     * it on the first frame in which the player's seat is present, each time that they take one.
     *
     * @param name what to call the player in this run, or null for {@link #name}
     */
    default @Nullable Payload arrival(int player, @Nullable String name) {
        return null;
    }
}
