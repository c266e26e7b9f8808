package dev.tickwork.audio.internal.mixing;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.requests.Lasting;
import dev.tickwork.audio.internal.requests.Requests;
import dev.tickwork.math.Maths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts, moves and fades out voices until they match the lasting sounds that are asked for. */
public final class LastingVoices {
    /** How many sources it plays on: each sound may have one before it that is still fading out. */
    public static final int SOURCES = 2 * Lasting.LIMIT;

    private static final float FADE_SECONDS = 0.05f;
    private static final float GLIDE_SECONDS = 0.02f;
    private static final float ARRIVED = 0.0005f;

    /** A sound that is no further than this from its moment is left alone, or played from its first sample. */
    private static final float ON_TIME_SECONDS = 0.07f;

    private static final float GOLDEN_RATIO = 0.618_034f;

    private final Voice[] voices = new Voice[SOURCES];
    private final @Nullable Voice[] matches = new Voice[Lasting.LIMIT];
    private int jumps;
    private float scatter;

    private static final class Voice {
        final EffectSource source;
        /** What it is playing now, on its way to what is asked for. */
        final Lasting.Entry sound = new Lasting.Entry();

        float level;
        boolean wanted;
        boolean replaced;

        Voice(EffectSource source) {
            this.source = source;
        }

        boolean isFree() {
            return sound.clip == Clip.NONE;
        }

        void free() {
            source.stop();
            sound.clip = Clip.NONE;
            level = 0;
        }
    }

    public LastingVoices(List<? extends EffectSource> sources) {
        for (int i = 0; i < voices.length; i++) voices[i] = new Voice(sources.get(i));
    }

    /** Moves fades and glides on by {@code seconds}. */
    public void update(Requests requests, float seconds) {
        Lasting asked = requests.lasting;
        int count = asked.paused ? 0 : asked.count();
        for (Voice voice : voices) voice.wanted = false;
        for (int i = 0; i < count; i++) matches[i] = claim(asked.get(i), asked.jumps != jumps);
        jumps = asked.jumps;

        for (int i = 0; i < count; i++) {
            Voice voice = matches[i];
            if (voice != null) glide(voice.sound, asked.get(i), seconds / (seconds + GLIDE_SECONDS));
        }
        for (Voice voice : voices) {
            if (!voice.isFree()) fade(voice, seconds, requests.effectsVolume);
        }
        for (int i = 0; i < count; i++) {
            if (matches[i] == null) start(asked.get(i), requests.effectsVolume);
        }
    }

    /** A voice that is still fading out carries on, so a rollback that briefly dropped its sound does not restart it. */
    private @Nullable Voice claim(Lasting.Entry asked, boolean jumped) {
        for (Voice voice : voices) {
            Lasting.Entry sound = voice.sound;
            boolean same = sound.clip == asked.clip && sound.id == asked.id && sound.looping == asked.looping;
            if (!same || voice.wanted || voice.replaced) continue;
            voice.replaced = jumped && !sound.looping && Math.abs(sound.seconds - asked.seconds) > ON_TIME_SECONDS;
            voice.wanted = !voice.replaced;
            if (voice.wanted) return voice;
        }
        return null;
    }

    private static void glide(Lasting.Entry sound, Lasting.Entry asked, float share) {
        sound.gain = toward(sound.gain, asked.gain, share);
        sound.pitch = toward(sound.pitch, asked.pitch, share);
        sound.pan = toward(sound.pan, asked.pan, share);
    }

    private static float toward(float value, float goal, float share) {
        return Math.abs(goal - value) < ARRIVED ? goal : value + (goal - value) * share;
    }

    private static void fade(Voice voice, float seconds, float volume) {
        Lasting.Entry sound = voice.sound;
        sound.seconds += seconds * sound.pitch;
        voice.level = Maths.clamp(voice.level + (voice.wanted ? seconds : -seconds) / FADE_SECONDS, 0, 1);
        if (voice.level == 0 && !voice.wanted) {
            voice.free();
        } else {
            voice.source.adjust(sound.gain * voice.level * volume, sound.pitch, sound.pan);
        }
    }

    private void start(Lasting.Entry asked, float volume) {
        float from = asked.looping ? startOfLoop(asked.clip) : asked.seconds;
        Voice voice = vacate();
        voice.sound.copyFrom(asked);
        voice.wanted = true;
        voice.replaced = false;
        // A sound that has only just begun keeps its attack.
        if (!asked.looping && from < ON_TIME_SECONDS) {
            from = 0;
            voice.level = 1;
        }
        voice.sound.seconds = from;
        voice.source.play(asked.clip, asked.gain * voice.level * volume, asked.pitch, asked.pan, from, asked.looping);
    }

    /** Copies of a loop that ran in step would sound like one that is far too loud. One with an intro plays that. */
    private float startOfLoop(Clip clip) {
        if (clip.loop.start() > 0 || !isPlaying(clip)) return 0;
        scatter = (scatter + GOLDEN_RATIO) % 1;
        return scatter * Math.min(clip.seconds(), (float) clip.loop.end() / clip.rate) * (1 - ARRIVED);
    }

    /** Returns a free voice, or else cuts off the one that has faded furthest. */
    private Voice vacate() {
        Voice faintest = voices[0];
        for (Voice voice : voices) {
            if (voice.isFree()) return voice;
            if (!voice.wanted && (faintest.wanted || voice.level < faintest.level)) faintest = voice;
        }
        faintest.free();
        return faintest;
    }

    public boolean isPlaying(Clip clip) {
        for (Voice voice : voices) {
            if (voice.sound.clip == clip) return true;
        }
        return false;
    }
}
