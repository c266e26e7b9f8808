package dev.tickwork.audio.internal.requests;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.decoding.SoundFile;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** What a mixer is asked for: the music and volumes that hold now, and a bounded list of sounds to start together. */
public final class Requests {
    private static final int MAX_SHOTS = 64;
    private static final int MAX_PITCHES_OF_ONE_SOUND = 3;
    // Pitches under half a semitone apart are heard as one note.
    private static final float SAME_PITCH_RATIO = 1.03f;
    private static final float MAX_MERGED_BOOST = 1.5f;
    static final float INAUDIBLE = 0.001f;

    public @Nullable SoundFile music;

    /** The seconds that the game chose for the last change of music, or NaN. */
    public float musicFade = Float.NaN;

    public final Lasting lasting = new Lasting();
    public boolean musicPaused;
    public float musicVolume = 1;
    public float effectsVolume = 1;

    private final Shot[] shots = new Shot[MAX_SHOTS];
    private int count;
    private final ArrayList<String> stopped = new ArrayList<>(MAX_SHOTS);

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

    /** Ends the playings of a file that began before this call. It goes by name, as a freed clip plays on. */
    public void stop(String name) {
        for (int i = count - 1; i >= 0; i--) {
            Shot shot = shots[i];
            if (shot.clip.name.equals(name)) {
                shots[i] = shots[--count];
                shots[count] = shot;
                shot.clip = Clip.NONE;
            }
        }
        if (!stopped.contains(name)) stopped.add(name);
    }

    /** Returns whether the voices that already play a clip are to stop. */
    public boolean stops(Clip clip) {
        return stopped.contains(clip.name);
    }

    /** Takes on {@code newer}'s music, lasting sounds and volumes, and adds its sounds. */
    public void addAll(Requests newer) {
        music = newer.music;
        musicFade = newer.musicFade;
        lasting.copyFrom(newer.lasting);
        musicPaused = newer.musicPaused;
        musicVolume = newer.musicVolume;
        effectsVolume = newer.effectsVolume;
        for (int i = 0; i < newer.stopped.size(); i++) {
            stop(newer.stopped.get(i));
        }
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

    /** Forgets the sounds to start and to stop. */
    public void clearShots() {
        stopped.clear();
        while (count > 0) {
            shots[--count].clip = Clip.NONE;
        }
    }
}
