package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateWriter;

/** A container that names its contents better for paths and differences than it can afford to on every tick. */
public interface Described {
    void describe(StateWriter out);
}
