package dev.tickwork.core.internal;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Definition;

/** Runs a game's main method only as far as its launch, to get the definition that it builds. */
public final class Capture {
    private static final ThreadLocal<Boolean> CAPTURING = ThreadLocal.withInitial(() -> false);

    private Capture() {}

    public static Definition from(Runnable main) {
        CAPTURING.set(true);
        try {
            main.run();
        } catch (Launched launched) {
            return launched.definition;
        } finally {
            CAPTURING.remove();
        }
        throw new TickworkException("main returned without starting the game");
    }

    /** Returns a definition that is about to be launched, unless it is being captured. */
    public static Definition launching(Definition definition) {
        if (CAPTURING.get()) {
            throw new Launched(definition);
        }
        return definition;
    }

    /** An Error, so that it passes through a main method that catches exceptions. */
    private static final class Launched extends Error {
        private static final long serialVersionUID = 1;

        private final transient Definition definition;

        Launched(Definition definition) {
            super(null, null, false, false);
            this.definition = definition;
        }
    }
}
