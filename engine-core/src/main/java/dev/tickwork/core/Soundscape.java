package dev.tickwork.core;

/**
 * The lasting sounds that {@link Game#sounds} names. The engine starts those that are new, moves those that changed
 * and fades out those that are no longer named.
 */
public interface Soundscape {
    /** Plays a sound round and round. Several of one sound are told apart by their order. */
    default Cue loop(Sound sound) {
        return loop(sound, 0);
    }

    /** Plays a sound round and round for the thing that {@code id} stands for, which keeps its voice as others go. */
    Cue loop(Sound sound, long id);

    /** Plays a sound through once, as if it began on the tick that had this {@link Tick#number}. */
    Cue once(Sound sound, long startTick);
}
