package dev.tickwork.core.spi;

import dev.tickwork.core.Cue;
import dev.tickwork.core.Effect;
import dev.tickwork.core.internal.BuiltInEffects;

/** An effect with what its step adjusted through the {@link Cue}, as an {@link EffectReceiver} reads it. */
public final class PlayedEffect implements Cue {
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

    public PlayedEffect(Effect effect) {
        this.effect = effect;
        reset(effect);
    }

    /** Makes this a cue of {@code effect} with nothing adjusted. */
    public PlayedEffect reset(Effect effect) {
        this.effect = effect;
        at(Float.NaN, Float.NaN)
                .strength(1)
                .pitch(1)
                .pan(0)
                .angle(0)
                .color(UNSET)
                .onlyFor(UNSET);
        return this;
    }

    @Override
    public Cue at(float x, float y) {
        this.x = x;
        this.y = y;
        return this;
    }

    @Override
    public Cue strength(float strength) {
        this.strength = strength;
        return this;
    }

    public float strength() {
        return strength;
    }

    @Override
    public Cue pitch(float pitch) {
        this.pitch = pitch;
        return this;
    }

    public float pitch() {
        return pitch;
    }

    @Override
    public Cue pan(float pan) {
        this.pan = pan;
        return this;
    }

    public float pan() {
        return pan;
    }

    @Override
    public Cue angle(float radians) {
        angle = radians;
        return this;
    }

    public float angle() {
        return angle;
    }

    @Override
    public Cue color(int color) {
        this.color = color;
        return this;
    }

    public int color() {
        return color;
    }

    @Override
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

    public boolean waitsForConfirmation() {
        return effect instanceof Irreversible;
    }

    /** Returns whether this quits, ends the run or starts another, so that no tick follows the one that played it. */
    public boolean endsRun() {
        return effect.equals(BuiltInEffects.QUIT)
                || effect.equals(BuiltInEffects.END_RUN)
                || effect instanceof BuiltInEffects.StartRun;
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
