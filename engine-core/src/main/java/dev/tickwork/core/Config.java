package dev.tickwork.core;

import dev.tickwork.core.internal.RunConfig;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a run starts from, besides the game's code. It travels in replays and in the network handshake. */
public interface Config {
    int MAX_SEATS = 64;

    /** Returns a configuration, as a replay's header or a handshake gives one. */
    static Config of(long seed, int seats, Map<String, String> options) {
        return new RunConfig(seed, seats, options);
    }

    /** Returns the seed of {@link Tick#random()}. */
    long seed();

    /** Returns how many players the run has room for, from 1 to 64. */
    int seats();

    /** Returns the game's own command-line options that were given, by name (such as {@code --map}), in name order. */
    Map<String, String> options();

    /** Returns the value of one of the game's options, or null if it was not given. */
    default @Nullable String option(String name) {
        return options().get(name);
    }
}
