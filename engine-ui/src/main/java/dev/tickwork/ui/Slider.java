package dev.tickwork.ui;

import dev.tickwork.math.Maths;

/** A row that holds a whole number in a range. */
public final class Slider extends MenuItem {
    private final int min;
    private final int max;
    private int step = 1;
    private int value;

    Slider(String label, int min, int max, int value) {
        super(label);
        if (min >= max) {
            throw new IllegalArgumentException(
                    "The slider \"" + label + "\" needs a minimum below its maximum, not " + min + " and " + max);
        }
        this.min = min;
        this.max = max;
        this.value = Maths.clamp(value, min, max);
    }

    /** Sets how far one press moves it, and to what a drag snaps. The default is 1. */
    public Slider step(int step) {
        if (step < 1) {
            throw new IllegalArgumentException("A slider's step is 1 or more, not " + step);
        }
        this.step = step;
        return this;
    }

    public int value() {
        return value;
    }

    /** Sets the value, or the nearest one in the range. */
    public void set(int value) {
        moveTo(value);
    }

    float share() {
        return (float) (((double) value - min) / ((double) max - min));
    }

    boolean dragTo(float share) {
        return moveTo(share >= 1 ? max : min + Math.round(Math.max(0, share) * ((double) max - min) / step) * step);
    }

    @Override
    boolean accept() {
        return false;
    }

    @Override
    boolean nudge(int direction) {
        return moveTo(value + (long) direction * step);
    }

    private boolean moveTo(long wanted) {
        int before = value;
        value = (int) Math.max(min, Math.min(max, wanted));
        return value != before;
    }
}
