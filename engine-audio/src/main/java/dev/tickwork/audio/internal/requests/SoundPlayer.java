package dev.tickwork.audio.internal.requests;

import static dev.tickwork.audio.internal.requests.Hearing.within;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.decoding.SoundFile;
import dev.tickwork.audio.internal.decoding.SoundLoader;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Music;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Sound;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.AssetLoader;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.EffectReceiver;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.SoundCommand;
import dev.tickwork.core.spi.TickListener;
import dev.tickwork.time.Timeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns each run's cues, music and settings into requests. Files are read here, so a bad one fails with no device too. */
public final class SoundPlayer implements RunListener, FrameListener, TickListener, EffectReceiver, AssetLoader {
    private static final float LONGEST_FADE_SECONDS = 600;

    private final Run run;
    private final Settings settings;
    private final Timeline timeline;
    private final InputFocus focus;
    private final Hearing hearing;
    private final SceneSounds sceneSounds;
    // Kept, because a lambda that captures is garbage each time.
    private final Function<Sound, Clip> readClip;
    private final Function<Music, SoundFile> readTrack;
    private final Requests requests = new Requests();
    private final Map<Sound, Clip> clips = new HashMap<>();
    private final Map<Music, SoundFile> tracks = new HashMap<>();
    private final List<AudioOutput> outputs = new ArrayList<>();
    private boolean runStarted;
    private float chosenFade = Float.NaN;

    public SoundPlayer(
            Run run,
            Settings settings,
            Timeline timeline,
            InputFocus focus,
            View view,
            AudioListener listener,
            SoundLoader loader) {
        readClip = sound -> loader.effect(sound.name());
        readTrack = music -> loader.music(music.name());
        this.run = run;
        this.settings = settings;
        this.timeline = timeline;
        this.focus = focus;
        hearing = new Hearing(listener);
        sceneSounds = new SceneSounds(view, hearing, this::clip, requests.lasting);
    }

    public void addOutput(AudioOutput output) {
        outputs.add(output);
    }

    /** Keeps the music as it is until the next run starts. */
    public void awaitRun() {
        runStarted = false;
    }

    /** Forgets the files whose names mean another file in this run. */
    @Override
    public void start(Simulation simulation) {
        runStarted = true;
        hearing.forgetAim();
        requests.lasting.jumps++;
        Assets assets = run.assets();
        releaseClips((sound, clip) -> !assets.originOf(sound.name()).equals(clip.origin));
        tracks.values().removeIf(track -> !assets.originOf(track.name).equals(track.origin()));
    }

    @Override
    public void frame(float realSeconds) {
        submit(run.simulation());
    }

    @Override
    public void receive(PlayedEffect cue) {
        if (cue.effect() instanceof Sound sound) {
            requests.play(clip(sound), hearing.gain(cue), Hearing.pitch(cue), hearing.pan(cue));
        } else if (cue.effect() instanceof SoundCommand.Stop stop) {
            requests.stop(stop.sound().name());
        } else if (cue.effect() instanceof SoundCommand.CrossFade) {
            chosenFade = within(cue.strength(), 0, LONGEST_FADE_SECONDS, Float.NaN);
        }
    }

    @Override
    public void shown(Simulation simulation) {
        submit(simulation);
    }

    @Override
    public void jumped(Simulation simulation) {
        requests.lasting.jumps++;
    }

    private void submit(Simulation simulation) {
        float master = within(settings.masterVolume, 0, 1, 1);
        requests.effectsVolume = master * within(settings.effectsVolume, 0, 1, 1);
        requests.musicVolume = master * within(settings.musicVolume, 0, 1, 1);
        requests.lasting.clear();
        if (runStarted) {
            choose(simulation.music());
            sceneSounds.gather(simulation);
        }
        hearing.forgetAim();
        requests.lasting.paused = timeline.isPaused();
        // A menu keeps the music on, because that is where the player sets its volume.
        requests.musicPaused = timeline.isPaused() && !focus.isCaptured();
        for (int i = 0; i < outputs.size(); i++) {
            outputs.get(i).submit(requests);
        }
        requests.clearShots();
    }

    /** The fade is an effect and not state, so a seek or a load changes the music at the usual pace. */
    private void choose(@Nullable Music music) {
        SoundFile track = music == null ? null : track(music);
        if (track != requests.music) requests.musicFade = chosenFade;
        chosenFade = Float.NaN;
        requests.music = track;
    }

    @Override
    public void keepOnly(Set<Asset> needed) {
        releaseClips((sound, clip) -> !needed.contains(sound) && !requests.lasting.has(clip));
        Music playing = run.simulation().music();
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

    private void releaseClips(BiPredicate<Sound, Clip> unwanted) {
        clips.entrySet().removeIf(entry -> {
            entry.getValue().released = unwanted.test(entry.getKey(), entry.getValue());
            return entry.getValue().released;
        });
    }

    private Clip clip(Sound sound) {
        return clips.computeIfAbsent(sound, readClip);
    }

    private SoundFile track(Music music) {
        return tracks.computeIfAbsent(music, readTrack);
    }

    public int filesHeld() {
        return clips.size() + tracks.size();
    }
}
