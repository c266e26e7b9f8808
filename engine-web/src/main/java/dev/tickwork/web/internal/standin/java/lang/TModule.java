package dev.tickwork.web.internal.standin.java.lang;

import org.jspecify.annotations.Nullable;

/** A web build has no modules, so every class is in an unnamed one. */
public final class TModule {
    public static final TModule UNNAMED = new TModule();

    private TModule() {}

    public boolean isNamed() {
        return false;
    }

    public @Nullable String getName() {
        return null;
    }
}
