package dev.tickwork.web.internal.patch.java.lang;

import dev.tickwork.web.internal.bits.Binary;

/** Mends {@link Math}, and so {@link StrictMath}, which calls it. */
public final class TMath {
    private TMath() {}

    public static int round(float a) {
        // A double has room for the half.
        return (int) Math.floor(a + 0.5);
    }

    public static long round(double a) {
        double floor = Math.floor(a);
        return (long) (a - floor >= 0.5 ? floor + 1 : floor);
    }

    public static double rint(double a) {
        // From 2^52 on a double has no fraction, so the sum rounds it away, to the even neighbour.
        double size = Math.abs(a);
        return size < 0x1p52 ? Math.copySign(size + 0x1p52 - 0x1p52, a) : a;
    }

    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    public static double IEEEremainder(double a, double b) {
        double divisor = Math.abs(b);
        double rest = Math.abs(a % b);
        boolean oddQuotient = Math.abs(a % (2 * b)) >= divisor;
        if (rest > divisor - rest || (rest == divisor - rest && oddQuotient)) rest -= divisor;
        return rest * Math.copySign(1, a);
    }

    public static double ulp(double d) {
        if (!Double.isFinite(d)) return Math.abs(d);
        return Binary.powerOfTwo(Math.max(Math.getExponent(d), Double.MIN_EXPONENT) - 52);
    }

    public static double scalb(double d, int scaleFactor) {
        return Binary.scale(d, scaleFactor);
    }

    public static float scalb(float f, int scaleFactor) {
        return (float) (f * Binary.powerOfTwo(Math.max(-300, Math.min(scaleFactor, 300))));
    }

    public static double nextAfter(double start, double direction) {
        if (start == direction || Double.isNaN(direction)) return direction;
        return direction > start ? Math.nextUp(start) : Math.nextDown(start);
    }

    public static float nextAfter(float start, double direction) {
        if (start == direction || Double.isNaN(direction)) return (float) direction;
        return direction > start ? Math.nextUp(start) : Math.nextDown(start);
    }

    public static float fma(float a, float b, float c) {
        double product = (double) a * b;
        double sum = product + c;
        double part = sum - product;
        double lost = (product - (sum - part)) + (c - part);
        // An inexact sum moves to its odd neighbour, which no float lies halfway beside, so it is rounded only once.
        if (Double.isFinite(sum) && lost != 0 && (Double.doubleToRawLongBits(sum) & 1) == 0) {
            sum = lost > 0 ? Math.nextUp(sum) : Math.nextDown(sum);
        }
        return (float) sum;
    }

    public static double fma(double a, double b, double c) {
        return Binary.fused(a, b, c);
    }
}
