package dev.tickwork.math;

import org.joml.Vector2f;

/**
 * Trigonometry that gives the same bits on every JVM, which {@code Math.sin} does not. Use it in {@code step}.
 *
 * <p>Angles are radians. With y growing downward, a positive angle turns clockwise on screen. Every result is within
 * one float of the true value, however large the angle, and nothing is allocated.
 */
public final class Trig {
    /** Half a turn. */
    public static final float PI = (float) Math.PI;

    /** A whole turn. */
    public static final float TAU = 2 * PI;

    // Up to here (just under pi / 4) the series need no reduction, which keeps tiny angles precise.
    private static final float SMALL_ANGLE = 0.785f;

    // A phase is an angle in units of 2^-64 turns, so whole turns fall away as a long overflows.
    private static final long QUARTER_TURN = 1L << 62;
    private static final long EIGHTH_TURN = 1L << 61;
    private static final double RADIANS_PER_PHASE = 2 * Math.PI * 0x1p-64;

    // The binary digits of 2 / pi: a word of zeros before the point, then as many as the largest float needs.
    private static final long[] TWO_OVER_PI = {
        0, 0xA2F9836E4E441529L, 0xFC2757D1F534DDC0L, 0xDB6295993C439041L, 0xFE5163ABDEBBC561L
    };

    private static final double TAN_SIXTEENTH_TURN = 0.41421356237309503;

    private Trig() {}

    /** Returns the sine, or NaN for an angle that is not finite. */
    public static float sin(float radians) {
        return (float) sine(radians);
    }

    /** Returns the cosine, or NaN for an angle that is not finite. */
    public static float cos(float radians) {
        return (float) cosine(radians);
    }

    /** Returns the tangent, or NaN for an angle that is not finite. */
    public static float tan(float radians) {
        return Float.isFinite(radians) ? (float) (sine(radians) / cosine(radians)) : Float.NaN;
    }

    /** Returns the angle from the x axis to (x, y), from -PI to PI. Zeros and infinities are as in Math.atan2. */
    public static float atan2(float y, float x) {
        if (Float.isNaN(x) || Float.isNaN(y)) {
            return Float.NaN;
        }
        double run = Math.abs(x);
        double rise = Math.abs(y);
        double angle;
        if (rise == run) {
            angle = rise == 0 ? 0 : Math.PI / 4;
        } else {
            angle = rise < run ? arctangent(rise / run) : Math.PI / 2 - arctangent(run / rise);
        }
        boolean pointsLeft = Float.floatToIntBits(x) < 0;
        return Math.copySign((float) (pointsLeft ? Math.PI - angle : angle), y);
    }

    /** Turns {@code vector} about the origin, in place, and returns it. */
    public static Vector2f rotate(Vector2f vector, float radians) {
        double sin = sine(radians);
        double cos = cosine(radians);
        return vector.set((float) (vector.x * cos - vector.y * sin), (float) (vector.x * sin + vector.y * cos));
    }

    /** Returns the angle from the x axis to {@code vector}, from -PI to PI. */
    public static float angle(Vector2f vector) {
        return atan2(vector.y, vector.x);
    }

    private static double sine(float radians) {
        if (Math.abs(radians) <= SMALL_ANGLE) {
            return sineSeries(radians);
        }
        return Float.isFinite(radians) ? sineOfPhase(phase(radians)) : Double.NaN;
    }

    private static double cosine(float radians) {
        if (Math.abs(radians) <= SMALL_ANGLE) {
            return cosineSeries(radians);
        }
        return Float.isFinite(radians) ? sineOfPhase(phase(radians) + QUARTER_TURN) : Double.NaN;
    }

    // Payne and Hanek's reduction: of 2 / pi, only the 96 digits that the float's exponent selects affect the phase.
    private static long phase(float radians) {
        int bits = Float.floatToIntBits(radians);
        long significand = (bits & 0x7FFFFF) | 0x800000;
        int exponent = ((bits >>> 23) & 0xFF) - 150;
        long high = digitsFrom(exponent + 62);
        long low = digitsFrom(exponent + 126) >>> 32;
        long phase = significand * high + ((significand * low) >>> 32);
        return bits < 0 ? -phase : phase;
    }

    private static long digitsFrom(int position) {
        int word = position >>> 6;
        int shift = position & 63;
        return (TWO_OVER_PI[word] << shift) | ((TWO_OVER_PI[word + 1] >>> 1) >>> (63 - shift));
    }

    private static double sineOfPhase(long phase) {
        long quarter = (phase + EIGHTH_TURN) >>> 62;
        double rest = (double) (phase - quarter * QUARTER_TURN) * RADIANS_PER_PHASE;
        double value = (quarter & 1) == 0 ? sineSeries(rest) : cosineSeries(rest);
        return quarter < 2 ? value : -value;
    }

    // The three Taylor series below stop where the next term is a thousandth of a float's precision.
    private static double sineSeries(double x) {
        double square = x * x;
        double sum = 1.0 / 362_880 - square * (1.0 / 39_916_800);
        sum = 1.0 / 5040 - square * sum;
        sum = 1.0 / 120 - square * sum;
        sum = 1.0 / 6 - square * sum;
        return x * (1 - square * sum);
    }

    private static double cosineSeries(double x) {
        double square = x * x;
        double sum = 1.0 / 3_628_800 - square * (1.0 / 479_001_600);
        sum = 1.0 / 40_320 - square * sum;
        sum = 1.0 / 720 - square * sum;
        sum = 1.0 / 24 - square * sum;
        sum = 1.0 / 2 - square * sum;
        return 1 - square * sum;
    }

    private static double arctangent(double slope) {
        // A slope from 0 to 1 is measured from whichever end is nearer, where the series converges quickly.
        boolean steep = slope > TAN_SIXTEENTH_TURN;
        double x = steep ? (slope - 1) / (slope + 1) : slope;
        double square = x * x;
        double sum = 0;
        for (int power = 23; power > 0; power -= 2) {
            sum = 1.0 / power - square * sum;
        }
        return (steep ? Math.PI / 4 : 0) + x * sum;
    }
}
