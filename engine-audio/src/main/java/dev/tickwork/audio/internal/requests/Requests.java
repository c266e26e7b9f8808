package dev.tickwork.audio.internal.requests;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.decoding.SoundFile;
import org.jspecify.annotations.Nullable;

/** What a mixer is asked for: the music and volumes that hold now, and a bounded list of sounds to start together. */
public final class Requests {
    private static final int MAX_SHOTS = 64;
    private static final int MAX_PITCHES_OF_ONE_SOUND = 3;
    // Pitches under half a semitone apart are heard as one note.
    private static final float SAME_PITCH_RATIO = 1.03f;
    private static final float MAX_MERGED_BOOST = 1.5f;
    private static final float INAUDIBLE = 0.001f;

    public @Nullable SoundFile music;

    public boolean musicPaused;
    public float musicVolume = 1;
    public float effectsVolume = 1;

    private final Shot[] shots = new Shot[MAX_SHOTS];
    private int count;

    /** One or more playings of a clip that start as one voice. */
    public static final class Shot {
        public Clip clip = Clip.NONE;
        public float pitch;
        public float pan;
        private float power;
        private float loudest;

        /** Identical waves would add up in step and deafen, so they add as unrelated sounds do, up to a cap. */
        public float gain() {
            return Math.min((float) Math.sqrt(power), loudest * MAX_MERGED_BOOST);
        }
    }

    public Requests() {
        for (int i = 0; i < shots.length; i++) {
            shots[i] = new Shot();
        }
    }

    public void play(Clip clip, float gain, float pitch, float pan) {
        if (gain > INAUDIBLE) {
            add(clip, gain * gain, gain, pitch, pan);
        }
    }

    /** Takes on {@code newer}'s music and volumes, and adds its sounds. */
    public void addAll(Requests newer) {
        music = newer.music;
        musicPaused = newer.musicPaused;
        musicVolume = newer.musicVolume;
        effectsVolume = newer.effectsVolume;
        for (int i = 0; i < newer.count; i++) {
            Shot shot = newer.shots[i];
            add(shot.clip, shot.power, shot.loudest, shot.pitch, shot.pan);
        }
    }

    private void add(Clip clip, float power, float loudest, float pitch, float pan) {
        Shot shot = toMergeWith(clip, pitch);
        if (shot == null) {
            if (count == shots.length) {
                return;
            }
            shot = shots[count++];
            shot.clip = clip;
            shot.pitch = pitch;
            shot.pan = 0;
            shot.power = 0;
            shot.loudest = 0;
        }
        shot.power += power;
        shot.pan += (pan - shot.pan) * (power / shot.power);
        shot.loudest = Math.max(shot.loudest, loudest);
    }

    private @Nullable Shot toMergeWith(Clip clip, float pitch) {
        Shot nearest = null;
        float nearestRatio = Float.MAX_VALUE;
        int pitches = 0;
        for (int i = 0; i < count; i++) {
            if (shots[i].clip == clip) {
                pitches++;
                float ratio = Math.max(pitch / shots[i].pitch, shots[i].pitch / pitch);
                if (ratio < nearestRatio) {
                    nearest = shots[i];
                    nearestRatio = ratio;
                }
            }
        }
        return nearestRatio < SAME_PITCH_RATIO || pitches >= MAX_PITCHES_OF_ONE_SOUND ? nearest : null;
    }

    public int shotCount() {
        return count;
    }

    public Shot shot(int index) {
        return shots[index];
    }

    public void clearShots() {
        while (count > 0) {
            shots[--count].clip = Clip.NONE;
        }
    }
}
