package dev.tickwork.audio.internal.openal;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.requests.Requests;
import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Plays effects on a fixed number of voices, and keeps OpenAL's copies of their clips. */
final class Voices implements AutoCloseable {
    static final int LIMIT = 32;
    static final int LIMIT_OF_ONE_SOUND = 6;
    // Sources beyond the limit, on which stolen voices fade out instead of ending with a click.
    private static final int SPARES = 16;
    private static final float FADE_SECONDS = 0.03f;

    private final Voice[] voices = new Voice[LIMIT + SPARES];
    // The clips that OpenAL has a copy of, and those copies. A sound's first playing makes no garbage either.
    private final ArrayList<Clip> buffered = new ArrayList<>(256);
    private int[] bufferIds = new int[256];
    private final int[] oneId = new int[1];

    private static final class Voice {
        final Source source = new Source();
        Clip clip = Clip.NONE;
        float gain;
        float pitch;
        float level;
        boolean stolen;

        boolean isFree() {
            return clip == Clip.NONE;
        }

        /** Returns how much would be lost by ending it now, so that a jingle outlasts any number of blips. */
        float worth() {
            return gain * (clip.seconds() - source.secondsPlayed()) / pitch;
        }

        void free() {
            source.clear();
            clip = Clip.NONE;
        }
    }

    Voices() {
        for (int i = 0; i < voices.length; i++) {
            voices[i] = new Voice();
        }
    }

    void update(Requests requests, float seconds) {
        for (Voice voice : voices) {
            if (!voice.isFree()) {
                voice.level -= voice.stolen ? seconds / FADE_SECONDS : 0;
                if (voice.level <= 0 || voice.source.get(AL_SOURCE_STATE) != AL_PLAYING) {
                    voice.free();
                } else {
                    voice.source.setGain(voice.gain * voice.level * requests.effectsVolume);
                }
            }
        }
        for (int i = 0; i < requests.shotCount(); i++) {
            start(requests.shot(i), requests.effectsVolume);
        }
        freeReleasedBuffers();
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
        alSourcei(voice.source.id, AL_BUFFER, buffer(shot.clip));
        alSourcef(voice.source.id, AL_PITCH, shot.pitch);
        voice.source.setPan(shot.clip.channels, shot.pan);
        voice.source.setGain(voice.gain * volume);
        alSourcePlay(voice.source.id);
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

    private int buffer(Clip clip) {
        int index = buffered.indexOf(clip);
        if (index < 0) {
            index = buffered.size();
            if (index == bufferIds.length) {
                bufferIds = Arrays.copyOf(bufferIds, index * 2);
            }
            alGenBuffers(oneId);
            alBufferData(oneId[0], Source.format(clip.channels), clip.samples, clip.rate);
            buffered.add(clip);
            bufferIds[index] = oneId[0];
        }
        return bufferIds[index];
    }

    private void freeReleasedBuffers() {
        for (int i = buffered.size() - 1; i >= 0; i--) {
            Clip clip = buffered.get(i);
            if (clip.released && !isPlaying(clip)) {
                oneId[0] = bufferIds[i];
                alDeleteBuffers(oneId);
                buffered.remove(i);
                System.arraycopy(bufferIds, i + 1, bufferIds, i, buffered.size() - i);
            }
        }
    }

    private boolean isPlaying(Clip clip) {
        for (Voice voice : voices) {
            if (voice.clip == clip) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() {
        for (Voice voice : voices) {
            voice.source.close();
        }
        for (int i = 0; i < buffered.size(); i++) {
            alDeleteBuffers(bufferIds[i]);
        }
    }
}
