package dev.tickwork.memory.internal;

import dev.tickwork.memory.spi.Introspector;

/**
 * Chooses the {@link Introspector}, and does nothing else. A web build links its own class of this name, so that the
 * JVM's is not compiled for the browser.
 */
public final class SystemIntrospector {
    public static final Introspector INSTANCE = new JvmIntrospector();

    private SystemIntrospector() {}
}
