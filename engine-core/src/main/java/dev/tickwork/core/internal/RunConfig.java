package dev.tickwork.core.internal;

import dev.tickwork.core.Config;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A run's configuration. */
public record RunConfig(long seed, int seats, Map<String, String> options) implements Config {
    public RunConfig {
        if (seats < 1 || seats > MAX_SEATS) {
            throw new IllegalArgumentException("A run has 1 to " + MAX_SEATS + " seats, not " + seats);
        }
        options = Collections.unmodifiableMap(new TreeMap<>(options));
    }
}
