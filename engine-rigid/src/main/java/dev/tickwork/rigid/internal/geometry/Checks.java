package dev.tickwork.rigid.internal.geometry;

/** The module's limits, and the tests that refuse a number outside them. */
public final class Checks {
    public static final float MAX_COORDINATE = 2_000_000;
    public static final float MIN_SIZE = 1 / 256f;
    public static final float MAX_SPEED = 1_000_000;
    public static final float MIN_DENSITY = 1e-9f;
    public static final float MAX_DENSITY = 1e9f;

    /** Bounds forces, impulses and masses, far enough from a float's limit that sums of them stay finite. */
    public static final float HUGE = 1e24f;

    public static final int MAX_BODIES = 1 << 18;
    public static final int MAX_PIECES = 1 << 18;
    public static final int MAX_OUTLINE = 512;

    /** How many pairs of pieces may have overlapping boxes, of those that one body owns and in a whole world. */
    public static final int MAX_BODY_PAIRS = 1 << 14;

    public static final int MAX_WORLD_PAIRS = 1 << 20;

    private Checks() {}

    public static float between(String what, float value, float least, float most) {
        if (value >= least && value <= most) return value;
        throw outside(what, Float.toString(value), Float.toString(least), Float.toString(most));
    }

    public static int between(String what, int value, int least, int most) {
        if (value >= least && value <= most) return value;
        throw outside(what, Integer.toString(value), Integer.toString(least), Integer.toString(most));
    }

    public static float within(String what, float value, float most) {
        return between(what, value, -most, most);
    }

    public static double within(String what, double value, double most) {
        if (Math.abs(value) <= most) return value;
        throw outside(what, Double.toString(value), Double.toString(-most), Double.toString(most));
    }

    public static float coordinate(String what, float value) {
        return within(what, value, MAX_COORDINATE);
    }

    public static float size(String what, float value) {
        return between(what, value, MIN_SIZE, MAX_COORDINATE);
    }

    public static float share(String what, float value) {
        return between(what, value, 0f, 1f);
    }

    /** Checks a friction, a damping or another coefficient that is usually near 1. */
    public static float coefficient(String what, float value) {
        return between(what, value, 0f, 1000f);
    }

    public static float angle(float value) {
        return within("An angle", value, 1e9f);
    }

    /** Brings a computed value within a limit, and NaN to 0. */
    public static float clamp(float value, float most) {
        if (Math.abs(value) <= most) return value;
        return value > 0 ? most : value < 0 ? -most : 0;
    }

    private static IllegalArgumentException outside(String what, String value, String least, String most) {
        return new IllegalArgumentException(what + " must be from " + least + " to " + most + ", but is " + value);
    }
}
