package dev.tickwork.core.spi;

import dev.tickwork.core.Effect;
import dev.tickwork.core.Sound;

/** What a step asks of the sound output, besides playing a {@link Sound}. */
public sealed interface SoundCommand extends Effect {
    /** Ends every playing of a sound. */
    record Stop(Sound sound) implements SoundCommand {}

    /** Says that this tick's change of music takes as many seconds as the cue's strength. */
    record CrossFade() implements SoundCommand {}
}
