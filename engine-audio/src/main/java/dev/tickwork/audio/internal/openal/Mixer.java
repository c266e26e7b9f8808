package dev.tickwork.audio.internal.openal;

import dev.tickwork.audio.internal.decoding.SoundFile;
import dev.tickwork.audio.internal.requests.Requests;
import dev.tickwork.math.Maths;
import org.jspecify.annotations.Nullable;

/** Everything that sounds on one device, which it owns. One thread uses it. */
final class Mixer implements AutoCloseable {
    private static final float CROSS_FADE_SECONDS = 0.4f;
    private static final float PAUSE_FADE_SECONDS = 0.04f;

    final Device device;
    private final Voices voices = new Voices();
    // The chosen track, the one fading out, and a spare for a change that comes during a fade.
    private final MusicStream[] streams = {new MusicStream(), new MusicStream(), new MusicStream()};
    private float unpaused = 1;

    /** Takes a device that was just opened, and so is current on this thread. */
    Mixer(Device device) {
        this.device = device;
    }

    /** Starts and clears the requested sounds, and moves fades on by {@code seconds}. Call it every few milliseconds. */
    void update(Requests requests, float seconds) {
        device.makeCurrent();
        voices.update(requests, seconds);
        requests.clearShots();
        MusicStream chosen = streamFor(requests.music);
        unpaused = fade(unpaused, !requests.musicPaused, seconds / PAUSE_FADE_SECONDS);
        for (MusicStream stream : streams) {
            stream.level = fade(stream.level, stream == chosen, seconds / CROSS_FADE_SECONDS);
            if (stream != chosen && stream.level == 0) {
                stream.stop();
            }
            // The square root keeps the summed power of two tracks steady through a cross-fade.
            stream.update((float) Math.sqrt(stream.level) * unpaused * requests.musicVolume, unpaused == 0);
        }
    }

    private static float fade(float level, boolean in, float step) {
        return Maths.clamp(level + (in ? step : -step), 0, 1);
    }

    /** A track that is still fading out carries on, so a rollback that briefly chose another does not restart it. */
    private @Nullable MusicStream streamFor(@Nullable SoundFile track) {
        if (track == null) {
            return null;
        }
        MusicStream faintest = streams[0];
        boolean silent = true;
        for (MusicStream stream : streams) {
            SoundFile playing = stream.file();
            if (playing != null && playing.isSameFileAs(track)) {
                return stream;
            }
            silent &= playing == null;
            faintest = stream.level < faintest.level ? stream : faintest;
        }
        faintest.start(track);
        // Out of silence a track starts at full volume, to keep its first beat.
        faintest.level = silent ? 1 : 0;
        return faintest;
    }

    @Override
    public void close() {
        device.makeCurrent();
        voices.close();
        for (MusicStream stream : streams) {
            stream.close();
        }
        device.close();
    }
}
