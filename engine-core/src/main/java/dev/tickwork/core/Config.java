package dev.tickwork.core;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a run starts from, besides the game's code. It travels in replays and in the network handshake.
 *
 * @param seed the seed of {@link Tick#random()}
 * @param seats how many players the run has room for, from 1 to {@link #MAX_SEATS}
 * @param options the game's own command-line options that were given, by name (such as {@code --map}), in name order
 */
public record Config(long seed, int seats, Map<String, String> options) {
    public static final int MAX_SEATS = 64;

    public Config {
        if (seats < 1 || seats > MAX_SEATS) {
            throw new IllegalArgumentException("A run has 1 to " + MAX_SEATS + " seats, not " + seats);
        }
        options = Collections.unmodifiableMap(new TreeMap<>(options));
    }

    /** Returns the value of one of the game's options, or null if it was not given. */
    public @Nullable String option(String name) {
        return options.get(name);
    }
}
