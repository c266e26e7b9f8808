package dev.tickwork.math;

/**
 * Everyday arithmetic that gives the same bits on every JVM. {@link #exp}, {@link #log} and {@link #pow} stand in for
 * those of {@code Math}, which do not, and are within one float of the true value.
 */
public final class Maths {
    private static final double LOG_2 = 0.6931471805599453;
    private static final double ROOT_2 = 1.4142135623730951;

    // e to this power is far beyond a float and well within a double.
    private static final double LARGEST_POWER = 200;

    private Maths() {}

    /** Returns {@code value} held between {@code min} and {@code max}, or {@code min} if the two cross. */
    public static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(value, max));
    }

    /** Returns {@code value} held between {@code min} and {@code max}, or {@code min} if the two cross. */
    public static float clamp(float value, float min, float max) {
        return Math.max(min, Math.min(value, max));
    }

    /** Returns exactly {@code from} when {@code t} is 0, exactly {@code to} when it is 1, and a line through both. */
    public static float lerp(float from, float to, float t) {
        return t == 1 ? to : from + (to - from) * t;
    }

    /** Returns {@code value} moved toward {@code target} by at most {@code step}, never passing it. */
    public static float approach(float value, float target, float step) {
        return value < target ? Math.min(value + step, target) : Math.max(value - step, target);
    }

    /** Returns the length of the vector (x, y). */
    public static float length(float x, float y) {
        return (float) Math.sqrt((double) x * x + (double) y * y);
    }

    /** Returns e to the power {@code x}. */
    public static float exp(float x) {
        return Float.isNaN(x) ? Float.NaN : (float) exponential(x);
    }

    /** Returns the natural logarithm: negative infinity for 0, and NaN below that. */
    public static float log(float x) {
        return x >= 0 ? (float) logarithm(x) : Float.NaN;
    }

    /** Returns {@code base} to the power {@code exponent}. Zeros, negatives and infinities are as in Math.pow. */
    public static float pow(float base, float exponent) {
        if (exponent == 0) {
            return 1;
        }
        boolean fractional = exponent != Math.rint(exponent);
        if (Float.isNaN(base) || (base < 0 && Float.isFinite(base) && fractional)) {
            return Float.NaN;
        }
        double power = exponent * logarithm(Math.abs(base));
        if (Double.isNaN(power)) {
            return Float.NaN;
        }
        float size = (float) exponential(power);
        boolean odd = Math.abs(exponent) < 0x1p24f && !fractional && ((int) exponent & 1) != 0;
        return odd ? Math.copySign(size, base) : size;
    }

    // e^x = 2^doublings * e^rest, with a rest small enough for a short Taylor series.
    private static double exponential(double x) {
        double bounded = Math.max(-LARGEST_POWER, Math.min(x, LARGEST_POWER));
        double doublings = Math.rint(bounded / LOG_2);
        double rest = bounded - doublings * LOG_2;
        double sum = 1;
        for (int term = 12; term > 0; term--) {
            sum = 1 + rest * (1.0 / term) * sum;
        }
        return sum * powerOfTwo((int) doublings);
    }

    // log x = doublings * log 2 + log rest, with a rest near 1, where log rest = 2 artanh((rest - 1) / (rest + 1)).
    private static double logarithm(double x) {
        if (x == 0) {
            return Double.NEGATIVE_INFINITY;
        }
        if (x == Double.POSITIVE_INFINITY) {
            return x;
        }
        int doublings = Math.getExponent(x * ROOT_2);
        double rest = x * powerOfTwo(-doublings);
        double ratio = (rest - 1) / (rest + 1);
        double square = ratio * ratio;
        double sum = 0;
        for (int power = 19; power > 0; power -= 2) {
            sum = 1.0 / power + square * sum;
        }
        return doublings * LOG_2 + 2 * ratio * sum;
    }

    private static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((long) (exponent + Double.MAX_EXPONENT) << 52);
    }
}
