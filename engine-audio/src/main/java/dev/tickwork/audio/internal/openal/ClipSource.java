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
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;

/** Plays clips on an OpenAL source. */
final class ClipSource implements EffectSource, AutoCloseable {
    private final Source source = new Source();
    private final ClipBuffers buffers;
    private int channels;
    private float pitch = 1;
    private float pan;

    ClipSource(ClipBuffers buffers) {
        this.buffers = buffers;
    }

    @Override
    public void play(Clip clip, float gain, float pitch, float pan, float from, boolean looping) {
        alSourcei(source.id, AL_BUFFER, buffers.of(clip));
        alSourcei(source.id, AL10.AL_LOOPING, looping ? AL10.AL_TRUE : AL10.AL_FALSE);
        int frames = clip.samples.length / clip.channels;
        if (from > 0) alSourcei(source.id, AL11.AL_SAMPLE_OFFSET, Math.min((int) (from * clip.rate), frames - 1));
        channels = clip.channels;
        this.pan = Float.NaN;
        adjust(gain, pitch, pan);
        alSourcePlay(source.id);
    }

    @Override
    public void adjust(float gain, float pitch, float pan) {
        if (pitch != this.pitch) alSourcef(source.id, AL_PITCH, pitch);
        if (pan != this.pan) source.setPan(channels, pan);
        this.pitch = pitch;
        this.pan = pan;
        source.setGain(gain);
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
