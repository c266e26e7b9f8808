package dev.tickwork.audio.internal;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Music;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Sound;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Playing;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.core.internal.Settings;
import dev.tickwork.math.Maths;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a run's cues, music and settings into requests. Files are read here, so a bad one fails with no device too. */
final class AudioPlugin implements Plugin {
    private static final float LOUDEST = 4;
    private static final float LOWEST_PITCH = 1 / 16f;
    private static final float HIGHEST_PITCH = 8;

    private final @Nullable Speakers speakers;
    private final @Nullable Recorder recorder;
    private final Host host;
    private final Ears ears;
    private final Requests requests = new Requests();
    private final Map<Sound, Clip> clips = new HashMap<>();
    private final Map<Music, SoundFile> tracks = new HashMap<>();
    private boolean aimed;

    AudioPlugin(Host host, @Nullable Speakers speakers, @Nullable Recorder recorder) {
        this.host = host;
        this.speakers = speakers;
        this.recorder = recorder;
        ears = new Ears(host);
    }

    @Override
    public void frame(float realSeconds) {
        if (speakers != null && speakers.takeLoss()) {
            host.announce("The sound device is gone");
        }
        submit(host.simulation());
    }

    @Override
    public void cue(Playing cue) {
        if (!(cue.effect() instanceof Sound sound)) {
            return;
        }
        Clip clip = clip(sound);
        float gain = within(cue.strength(), 0, LOUDEST, 0);
        float pan = cue.pan();
        if (cue.hasPlace()) {
            if (!aimed) {
                ears.aim();
                aimed = true;
            }
            gain *= ears.gain(cue.x(), cue.y());
            pan = ears.pan(cue.x());
        }
        requests.play(clip, gain, within(cue.pitch(), LOWEST_PITCH, HIGHEST_PITCH, 1), within(pan, -1, 1, 0));
    }

    @Override
    public void shown(Simulation simulation) {
        aimed = false;
        submit(simulation);
        if (recorder != null) {
            recorder.recordTick();
        }
    }

    private void submit(Simulation simulation) {
        Settings settings = host.settings();
        float master = within(settings.masterVolume, 0, 1, 1);
        requests.effectsVolume = master * within(settings.effectsVolume, 0, 1, 1);
        requests.musicVolume = master * within(settings.musicVolume, 0, 1, 1);
        Music music = simulation.music();
        requests.music = music == null ? null : track(music);
        // A menu keeps the music on, because that is where the player sets its volume.
        requests.musicPaused = host.timeline().isPaused() && !host.isInputCaptured();
        if (speakers != null) {
            speakers.submit(requests);
        }
        if (recorder != null) {
            recorder.submit(requests);
        }
        requests.clearShots();
    }

    @Override
    public void keepOnly(Set<Asset> needed) {
        clips.entrySet().removeIf(entry -> {
            entry.getValue().released = !needed.contains(entry.getKey());
            return entry.getValue().released;
        });
        Music playing = host.simulation().music();
        tracks.keySet().removeIf(music -> !needed.contains(music) && !music.equals(playing));
    }

    @Override
    public void load(Asset asset) {
        if (asset instanceof Sound sound) {
            clip(sound);
        } else if (asset instanceof Music music) {
            track(music);
        }
    }

    private Clip clip(Sound sound) {
        return clips.computeIfAbsent(sound, key -> Clip.decode(SoundFile.read(key.name())));
    }

    private SoundFile track(Music music) {
        return tracks.computeIfAbsent(music, key -> SoundFile.read(key.name()));
    }

    int filesHeld() {
        return clips.size() + tracks.size();
    }

    private static float within(float value, float min, float max, float ifNotANumber) {
        return Float.isNaN(value) ? ifNotANumber : Maths.clamp(value, min, max);
    }

    @Override
    public void finish(Map<String, String> report) {
        if (recorder != null) {
            recorder.finish();
        }
    }

    @Override
    public void close() {
        if (speakers != null) {
            speakers.close();
        }
        if (recorder != null) {
            recorder.close();
        }
    }
}
