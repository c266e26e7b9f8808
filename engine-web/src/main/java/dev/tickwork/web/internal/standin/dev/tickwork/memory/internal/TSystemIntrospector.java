package dev.tickwork.web.internal.standin.dev.tickwork.memory.internal;

import dev.tickwork.memory.spi.Introspector;
import dev.tickwork.web.internal.state.BuiltIntrospector;

/** Chooses the site builder's accessors to copy state. */
public final class TSystemIntrospector {
    public static final Introspector INSTANCE = new BuiltIntrospector();

    private TSystemIntrospector() {}
}
