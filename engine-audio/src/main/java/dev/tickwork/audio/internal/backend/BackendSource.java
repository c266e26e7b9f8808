package dev.tickwork.audio.internal.backend;

import dev.tickwork.audio.internal.decoding.BackendLoader;
import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.decoding.LoopPoints;
import dev.tickwork.audio.internal.decoding.SoundFile;
import dev.tickwork.audio.internal.mixing.EffectSource;
import dev.tickwork.audio.internal.mixing.MusicSource;
import dev.tickwork.audio.internal.mixing.Panning;
import dev.tickwork.audio.spi.AudioBackend;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays effects or music on a back end's source, and calls it only for what has changed. */
final class BackendSource implements EffectSource, MusicSource {
    private final AudioBackend.Source source;
    private final BackendLoader loader;
    private final float[] mix = new float[4];
    private @Nullable SoundFile waiting;
    private int channels;
    private float gain;
    private float pitch;
    private float pan;
    private boolean paused;

    BackendSource(AudioBackend.Source source, BackendLoader loader) {
        this.source = source;
        this.loader = loader;
    }

    @Override
    public void play(Clip clip, float gain, float pitch, float pan, float from, boolean looping) {
        channels = clip.channels;
        this.pitch = pitch;
        this.pan = pan;
        Panning.mix(channels, pan, mix);
        begin(Objects.requireNonNull(clip.buffer), gain, pitch, from, looping ? inSeconds(clip.loop, clip.rate) : null);
    }

    private static AudioBackend.Loop inSeconds(LoopPoints loop, int rate) {
        return new AudioBackend.Loop((double) loop.start() / rate, (double) loop.end() / rate);
    }

    @Override
    public void adjust(float gain, float pitch, float pan) {
        setGain(gain);
        if (pitch != this.pitch || pan != this.pan) {
            this.pitch = pitch;
            this.pan = pan;
            Panning.mix(channels, pan, mix);
            source.move(pitch, mix);
        }
    }

    @Override
    public void start(SoundFile track) {
        stop();
        waiting = track;
    }

    @Override
    public void update(float gain, boolean paused) {
        if (waiting != null) {
            // A decoded track is large, so only those that play are decoded.
            Panning.mix(waiting.channels, 0, mix);
            begin(loader.decode(waiting), gain, 1, 0, inSeconds(waiting.loop(), waiting.rate));
            waiting = null;
        }
        setGain(gain);
        if (paused != this.paused) {
            this.paused = paused;
            source.setPaused(paused);
        }
    }

    private void begin(
            AudioBackend.Buffer buffer, float gain, float pitch, float from, AudioBackend.@Nullable Loop loop) {
        this.gain = gain;
        paused = false;
        source.play(buffer, gain, pitch, mix, from, loop);
    }

    @Override
    public void setGain(float gain) {
        if (gain != this.gain) {
            this.gain = gain;
            source.setGain(gain);
        }
    }

    @Override
    public boolean isPlaying() {
        return source.isPlaying();
    }

    @Override
    public float secondsPlayed() {
        return source.secondsPlayed();
    }

    @Override
    public void stop() {
        waiting = null;
        source.stop();
    }
}
