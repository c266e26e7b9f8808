package dev.tickwork.audio.internal.mixing;

import dev.tickwork.audio.internal.decoding.SoundFile;

/** Plays one track round and round, for the {@link CrossFader}. */
public interface MusicSource {
    /** Takes on a track, which sounds from the next {@link #update}. */
    void start(SoundFile track);

    void update(float gain, boolean paused);

    void stop();
}
