package dev.tickwork.audio.internal.openal;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.mixing.EffectSource;

/** Plays clips on an OpenAL source. */
final class ClipSource implements EffectSource, AutoCloseable {
    private final Source source = new Source();
    private final ClipBuffers buffers;

    ClipSource(ClipBuffers buffers) {
        this.buffers = buffers;
    }

    @Override
    public void play(Clip clip, float gain, float pitch, float pan) {
        alSourcei(source.id, AL_BUFFER, buffers.of(clip));
        alSourcef(source.id, AL_PITCH, pitch);
        source.setPan(clip.channels, pan);
        source.setGain(gain);
        alSourcePlay(source.id);
    }

    @Override
    public void setGain(float gain) {
        source.setGain(gain);
    }

    @Override
    public boolean isPlaying() {
        return source.get(AL_SOURCE_STATE) == AL_PLAYING;
    }

    @Override
    public float secondsPlayed() {
        return source.secondsPlayed();
    }

    @Override
    public void stop() {
        source.clear();
    }

    @Override
    public void close() {
        source.close();
    }
}
