package dev.tickwork.physics.internal.movement;

import dev.tickwork.physics.internal.Require;

/** Checks and small sums that the controllers share. */
public final class Tuning {
    /** Timers count float seconds down, so one that is this near its end has run out. */
    public static final float INSTANT = 1e-4f;

    private Tuning() {}

    public static float speed(String name, float value) {
        return Require.within(name, value, 0, 100_000);
    }

    public static float time(String name, float value) {
        return Require.within(name, value, 0, 3600);
    }

    public static float step(float seconds) {
        return Require.within("the step in seconds", seconds, 1e-6f, 1);
    }

    /** Returns a stick's value limited to -1 to 1. */
    public static float axis(String name, float value) {
        if (Float.isNaN(value)) throw new IllegalArgumentException(name + " is NaN; it must be from -1 to 1");
        return Math.max(-1, Math.min(value, 1));
    }

    /** Returns how much a speed may change in a step, if it takes {@code rampTime} to change by {@code topSpeed}. */
    public static float change(float topSpeed, float rampTime, float seconds) {
        return rampTime == 0 ? Float.MAX_VALUE : topSpeed * seconds / rampTime;
    }

    public static float approach(float value, float target, float change) {
        return value < target ? Math.min(value + change, target) : Math.max(value - change, target);
    }
}
