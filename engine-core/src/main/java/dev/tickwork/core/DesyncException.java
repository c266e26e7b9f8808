package dev.tickwork.core;

import org.jspecify.annotations.Nullable;

/** Two runs that should agree do not. The launcher reports the tick and field, and exits with status 1. */
public final class DesyncException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long tick;
    private final @Nullable String field;

    public DesyncException(long tick, @Nullable String field, String message) {
        super(message);
        this.tick = tick;
        this.field = field;
    }

    /** Returns the first tick known to differ. */
    public long tick() {
        return tick;
    }

    /** Returns the path of the first field that differs, or null if only hashes were at hand. */
    public @Nullable String field() {
        return field;
    }
}
