package dev.tickwork.core.spi;

import dev.tickwork.core.Effect;

/** Hands effects to the {@link EffectReceiver}s. */
public interface EffectPlayer {
    /** Plays what a step asked for, unless it is for a seat on another machine. */
    void play(PlayedEffect played);

    /** Plays an effect outside any step, such as a menu's click. */
    void play(Effect effect);
}
