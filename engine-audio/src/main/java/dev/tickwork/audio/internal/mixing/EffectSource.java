package dev.tickwork.audio.internal.mixing;

import dev.tickwork.audio.internal.decoding.Clip;

/** What one of the {@link Voices} or {@link LastingVoices} sounds through. */
public interface EffectSource {
    /** Starts {@code from} seconds into a clip, and if {@code looping} goes round between its loop points. */
    void play(Clip clip, float gain, float pitch, float pan, float from, boolean looping);

    void adjust(float gain, float pitch, float pan);

    void setGain(float gain);

    boolean isPlaying();

    float secondsPlayed();

    void stop();
}
