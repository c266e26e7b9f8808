package dev.tickwork.audio.internal.mixing;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.requests.Requests;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays effects on a fixed number of voices, and chooses which gives way when they run out. */
public final class Voices {
    static final int LIMIT = 32;
    static final int LIMIT_OF_ONE_SOUND = 6;
    // Sources beyond the limit, on which stolen voices fade out instead of ending with a click.
    private static final int SPARES = 16;
    private static final float FADE_SECONDS = 0.03f;

    /** How many sources it plays on. */
    public static final int SOURCES = LIMIT + SPARES;

    private final Voice[] voices = new Voice[SOURCES];

    private static final class Voice {
        final EffectSource source;
        Clip clip = Clip.NONE;
        float gain;
        float pitch;
        float level;
        boolean stolen;

        Voice(EffectSource source) {
            this.source = source;
        }

        boolean isFree() {
            return clip == Clip.NONE;
        }

        /** Returns how much would be lost by ending it now, so that a jingle outlasts any number of blips. */
        float worth() {
            return gain * (clip.seconds() - source.secondsPlayed()) / pitch;
        }

        void free() {
            source.stop();
            clip = Clip.NONE;
        }
    }

    public Voices(List<? extends EffectSource> sources) {
        for (int i = 0; i < voices.length; i++) {
            voices[i] = new Voice(sources.get(i));
        }
    }

    /** Starts the requested sounds, and moves fades on by {@code seconds}. */
    public void update(Requests requests, float seconds) {
        for (Voice voice : voices) {
            if (!voice.isFree()) {
                voice.stolen |= requests.stops(voice.clip);
                voice.level -= voice.stolen ? seconds / FADE_SECONDS : 0;
                if (voice.level <= 0 || !voice.source.isPlaying()) {
                    voice.free();
                } else {
                    voice.source.setGain(voice.gain * voice.level * requests.effectsVolume);
                }
            }
        }
        for (int i = 0; i < requests.shotCount(); i++) {
            start(requests.shot(i), requests.effectsVolume);
        }
    }

    private void start(Requests.Shot shot, float volume) {
        Voice victim = victim(shot.clip);
        if (victim != null) {
            // A faint, distant sound is not worth cutting off a loud one for.
            if (shot.gain() < victim.gain / 4) {
                return;
            }
            victim.stolen = true;
        }
        Voice voice = vacate();
        voice.clip = shot.clip;
        voice.gain = shot.gain();
        voice.pitch = shot.pitch;
        voice.level = 1;
        voice.stolen = false;
        voice.source.play(shot.clip, voice.gain * volume, shot.pitch, shot.pan, 0, false);
    }

    /** Returns the voice that must give way to a new playing of {@code clip}, if one must. */
    private @Nullable Voice victim(Clip clip) {
        int all = 0;
        int alike = 0;
        for (Voice voice : voices) {
            if (!voice.isFree() && !voice.stolen) {
                all++;
                alike += voice.clip == clip ? 1 : 0;
            }
        }
        if (all < LIMIT && alike < LIMIT_OF_ONE_SOUND) {
            return null;
        }
        Voice least = null;
        float leastWorth = Float.MAX_VALUE;
        for (Voice voice : voices) {
            if (!voice.isFree() && !voice.stolen && (alike < LIMIT_OF_ONE_SOUND || voice.clip == clip)) {
                float worth = voice.worth();
                if (worth < leastWorth) {
                    least = voice;
                    leastWorth = worth;
                }
            }
        }
        return least;
    }

    /** Returns a free voice, or else cuts off the stolen one that has faded furthest. */
    private Voice vacate() {
        Voice faintest = voices[0];
        for (Voice voice : voices) {
            if (voice.isFree()) {
                return voice;
            }
            if (voice.stolen && (!faintest.stolen || voice.level < faintest.level)) {
                faintest = voice;
            }
        }
        faintest.free();
        return faintest;
    }

    public boolean isPlaying(Clip clip) {
        for (Voice voice : voices) {
            if (voice.clip == clip) {
                return true;
            }
        }
        return false;
    }
}
