package dev.tickwork.audio.internal.mixing;

import dev.tickwork.audio.internal.decoding.Clip;

/** What one of the {@link Voices} sounds through. */
public interface EffectSource {
    void play(Clip clip, float gain, float pitch, float pan);

    void setGain(float gain);

    boolean isPlaying();

    float secondsPlayed();

    void stop();
}
