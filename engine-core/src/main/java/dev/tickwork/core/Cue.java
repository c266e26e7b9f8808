package dev.tickwork.core;

/** One playing of an {@link Effect}. Adjust it straight after {@link Tick#play}; the engine reuses it. */
public final class Cue {
    /** The value of {@link #seat()} and {@link #color()} when they were not set. */
    public static final int UNSET = -1;

    private Effect effect;
    private float x;
    private float y;
    private float strength;
    private float pitch;
    private float pan;
    private float angle;
    private int color;
    private int seat;

    Cue(Effect effect) {
        this.effect = effect;
    }

    /** Returns a cue for a module to play outside any step, such as a menu's click. */
    public static Cue of(Effect effect) {
        return new Cue(effect).reset(effect);
    }

    Cue reset(Effect effect) {
        this.effect = effect;
        return at(Float.NaN, Float.NaN)
                .strength(1)
                .pitch(1)
                .pan(0)
                .angle(0)
                .color(UNSET)
                .onlyFor(UNSET);
    }

    /** Places it in the world. A placed sound is panned by where the camera sees it, and fades when far off screen. */
    public Cue at(float x, float y) {
        this.x = x;
        this.y = y;
        return this;
    }

    /** Scales a sound's volume, or the size of another effect. The default is 1. */
    public Cue strength(float strength) {
        this.strength = strength;
        return this;
    }

    public float strength() {
        return strength;
    }

    /** Scales a sound's frequency: 2 is an octave up. */
    public Cue pitch(float pitch) {
        this.pitch = pitch;
        return this;
    }

    public float pitch() {
        return pitch;
    }

    /** Pans a sound that has no place, from -1 (left) to 1 (right). */
    public Cue pan(float pan) {
        this.pan = pan;
        return this;
    }

    public float pan() {
        return pan;
    }

    /** Turns a visible effect clockwise. */
    public Cue angle(float radians) {
        angle = radians;
        return this;
    }

    public float angle() {
        return angle;
    }

    /** Tints a visible effect, as 0xRRGGBB. */
    public Cue color(int color) {
        this.color = color;
        return this;
    }

    public int color() {
        return color;
    }

    /** Plays it only on the machine where {@code seat} is local. */
    public Cue onlyFor(int seat) {
        this.seat = seat;
        return this;
    }

    public int seat() {
        return seat;
    }

    public Effect effect() {
        return effect;
    }

    public boolean hasPlace() {
        return !Float.isNaN(x);
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }
}
