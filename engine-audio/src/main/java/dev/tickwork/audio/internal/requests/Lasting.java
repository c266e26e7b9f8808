package dev.tickwork.audio.internal.requests;

import dev.tickwork.audio.internal.decoding.Clip;

/** The lasting sounds that should be heard now: the loudest of those that the state names. */
public final class Lasting {
    public static final int LIMIT = 16;

    static final int LIMIT_OF_ONE_SOUND = 6;

    /** Counts the times that the state was replaced, after which a sound may be at the wrong moment. */
    public int jumps;

    public boolean paused;

    private final Entry[] entries = new Entry[LIMIT];
    private int count;

    /** One sound. Its clip, id and whether it loops tell which voice is its own. */
    public static final class Entry {
        public Clip clip = Clip.NONE;
        public long id;
        public boolean looping;
        public float gain;
        public float pitch;
        public float pan;
        /** How far into its clip a sound that does not loop should be. */
        public float seconds;

        public void copyFrom(Entry other) {
            clip = other.clip;
            id = other.id;
            looping = other.looping;
            gain = other.gain;
            pitch = other.pitch;
            pan = other.pan;
            seconds = other.seconds;
        }
    }

    Lasting() {
        for (int i = 0; i < LIMIT; i++) entries[i] = new Entry();
    }

    /** Copies a sound in, in place of the faintest if there is no room. */
    void offer(Entry sound) {
        int alike = 0;
        for (int i = 0; i < count; i++) alike += entries[i].clip == sound.clip ? 1 : 0;
        if (count < LIMIT && alike < LIMIT_OF_ONE_SOUND) {
            entries[count++].copyFrom(sound);
            return;
        }
        Entry faintest = sound;
        for (int i = 0; i < count; i++) {
            boolean rival = alike < LIMIT_OF_ONE_SOUND || entries[i].clip == sound.clip;
            if (rival && entries[i].gain < faintest.gain) faintest = entries[i];
        }
        faintest.copyFrom(sound);
    }

    void copyFrom(Lasting newer) {
        clear();
        jumps = newer.jumps;
        paused = newer.paused;
        for (; count < newer.count; count++) entries[count].copyFrom(newer.entries[count]);
    }

    void clear() {
        while (count > 0) entries[--count].clip = Clip.NONE;
    }

    boolean has(Clip clip) {
        for (int i = 0; i < count; i++) {
            if (entries[i].clip == clip) return true;
        }
        return false;
    }

    public int count() {
        return count;
    }

    public Entry get(int index) {
        return entries[index];
    }
}
