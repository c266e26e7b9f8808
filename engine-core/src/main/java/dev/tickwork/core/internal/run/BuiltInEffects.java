package dev.tickwork.core.internal.run;

import dev.tickwork.core.Effect;
import dev.tickwork.core.internal.Irreversible;

/** The effects that core itself carries out. */
public final class BuiltInEffects {
    public static final Effect SHAKE = new Effect() {};
    public static final Effect QUIT = new Irreversible() {};

    private BuiltInEffects() {}
}
