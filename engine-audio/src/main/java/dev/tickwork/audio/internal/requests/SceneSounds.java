package dev.tickwork.audio.internal.requests;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.core.Cue;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Soundscape;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.PlayedEffect;
import java.util.List;
import java.util.function.Function;

/** Asks the scenes that show for their lasting sounds. It keeps nothing from one asking to the next. */
final class SceneSounds implements Soundscape {
    private final View view;
    private final Hearing hearing;
    private final Function<Sound, Clip> clips;
    private final Lasting heard;
    private final PlayedEffect cue = new PlayedEffect(Sound.of(""));
    /** The sound whose cue the game may still be adjusting. */
    private final Lasting.Entry open = new Lasting.Entry();

    private long tick;

    SceneSounds(View view, Hearing hearing, Function<Sound, Clip> clips, Lasting heard) {
        this.view = view;
        this.hearing = hearing;
        this.clips = clips;
        this.heard = heard;
    }

    void gather(Simulation simulation) {
        tick = simulation.tick();
        List<Game> scenes = simulation.scenes();
        int lowest = simulation.lowestShowingLevel();
        for (int level = scenes.size() - 1; level >= lowest; level--) {
            scenes.get(level).sounds(this);
        }
        finish();
    }

    @Override
    public Cue loop(Sound sound, long id) {
        return begin(sound, id, true);
    }

    @Override
    public Cue once(Sound sound, long startTick) {
        return begin(sound, startTick, false);
    }

    private Cue begin(Sound sound, long id, boolean looping) {
        finish();
        open.clip = clips.apply(sound);
        open.id = id;
        open.looping = looping;
        return cue.reset(sound);
    }

    private void finish() {
        if (open.clip == Clip.NONE) return;
        open.pitch = Hearing.pitch(cue);
        open.seconds = open.looping ? 0 : (tick - open.id) * open.pitch / view.ticksPerSecond();
        boolean due = open.seconds >= 0 && open.seconds < open.clip.seconds();
        if (due && (cue.seat() == PlayedEffect.UNSET || view.isLocal(cue.seat()))) {
            open.gain = hearing.gain(cue);
            open.pan = hearing.pan(cue);
            if (open.gain > Requests.INAUDIBLE) heard.offer(open);
        }
        open.clip = Clip.NONE;
    }
}
