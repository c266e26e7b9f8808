package dev.tickwork.match.spi;

import dev.tickwork.core.Options;
import dev.tickwork.match.MatchOptions;
import org.jspecify.annotations.Nullable;

/** Opens a {@link Transport} for each match. An extension adds one to its wiring, and later ones are asked first. */
@FunctionalInterface
public interface Network {
    /**
     * Returns a transport for a run, without blocking, or null if the options are meant for another network. The run
     * opens a room if they have {@link MatchOptions#SERVE} or {@link MatchOptions#HOST}, and otherwise dials one. With
     * {@link MatchOptions#HUB}, the transport first asks the hub for a room.
     *
     * @throws dev.tickwork.core.TickworkException if an option is wrong, such as the address
     */
    @Nullable
    Transport open(Options options);
}
