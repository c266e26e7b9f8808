package dev.tickwork.core.internal;

import dev.tickwork.core.Effect;
import dev.tickwork.core.Options;
import dev.tickwork.core.spi.Irreversible;

/** The effects that core itself carries out. */
public final class BuiltInEffects {
    public static final Effect SHAKE = new Effect() {};
    public static final Effect QUIT = new Irreversible() {};
    public static final Effect END_RUN = new Irreversible() {};

    /** Ends the run and starts another. */
    public record StartRun(Options options) implements Irreversible {}

    private BuiltInEffects() {}
}
