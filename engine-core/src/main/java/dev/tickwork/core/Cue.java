package dev.tickwork.core;

/** One playing of an {@link Effect}. Adjust it straight after {@link Tick#play}; the engine reuses it. */
public interface Cue {
    /** Places it in the world. A placed sound is panned by where the camera sees it, and fades when far off screen. */
    Cue at(float x, float y);

    /** Scales a sound's volume, or the size of another effect. The default is 1. */
    Cue strength(float strength);

    /** Scales a sound's frequency: 2 is an octave up. */
    Cue pitch(float pitch);

    /** Pans a sound that has no place, from -1 (left) to 1 (right). */
    Cue pan(float pan);

    /** Turns a visible effect clockwise. */
    Cue angle(float radians);

    /** Tints a visible effect, as 0xRRGGBB. */
    Cue color(int color);

    /** Plays it only on the machine where {@code seat} is local. */
    Cue onlyFor(int seat);
}
