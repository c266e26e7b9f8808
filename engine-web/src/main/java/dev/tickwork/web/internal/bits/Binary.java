package dev.tickwork.web.internal.bits;

import java.math.BigInteger;

/** A finite double's size is its whole {@link #mantissa} times two to its {@link #power}. */
public final class Binary {
    static final int LEAST_POWER = -1074;

    private static final int FRACTION_BITS = 52;
    private static final long LEADING_BIT = 1L << FRACTION_BITS;

    private Binary() {}

    static long mantissa(double value) {
        long fraction = Double.doubleToRawLongBits(value) & (LEADING_BIT - 1);
        return Math.getExponent(value) < Double.MIN_EXPONENT ? fraction : fraction | LEADING_BIT;
    }

    static int power(double value) {
        return Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - FRACTION_BITS;
    }

    /** Takes a power from -1074 to 1023. */
    public static double powerOfTwo(int power) {
        return Double.longBitsToDouble(
                power < Double.MIN_EXPONENT
                        ? 1L << (power - LEAST_POWER)
                        : (long) (power + Double.MAX_EXPONENT) << FRACTION_BITS);
    }

    /** Returns the double nearest to a positive {@code mantissa} times two to the {@code power}. */
    public static double nearest(long mantissa, int power) {
        int length = Long.SIZE - Long.numberOfLeadingZeros(mantissa);
        if (power + length > Double.MAX_EXPONENT + 1) return Double.POSITIVE_INFINITY;
        int dropped = Math.max(length - FRACTION_BITS - 1, LEAST_POWER - power);
        if (dropped <= 0) return mantissa * powerOfTwo(power);
        if (dropped > length) return 0;
        long kept = mantissa >> dropped;
        long rest = mantissa - (kept << dropped);
        long half = 1L << (dropped - 1);
        if (rest > half || (rest == half && (kept & 1) != 0)) kept++;
        return kept * powerOfTwo(power + dropped);
    }

    public static double scale(double value, int power) {
        if (value == 0 || !Double.isFinite(value)) return value;
        int bounded = Math.max(-4000, Math.min(power, 4000));
        return Math.copySign(nearest(mantissa(value), power(value) + bounded), value);
    }

    /** Returns {@code a * b + c}, rounded once. */
    public static double fused(double a, double b, double c) {
        if (!Double.isFinite(a) || !Double.isFinite(b) || a == 0 || b == 0) return a * b + c;
        if (!Double.isFinite(c)) return c;
        int power = Math.min(power(a) + power(b), power(c));
        BigInteger sum = signed(a)
                .multiply(signed(b))
                .shiftLeft(power(a) + power(b) - power)
                .add(signed(c).shiftLeft(power(c) - power));
        if (sum.signum() == 0) return 0;
        // Sixty bits and a last one that says whether any were lost round as the whole would.
        BigInteger size = sum.abs();
        int excess = Math.max(0, size.bitLength() - 60);
        long leading = size.shiftRight(excess).longValue() | (size.getLowestSetBit() < excess ? 1 : 0);
        return sum.signum() * nearest(leading, power + excess);
    }

    private static BigInteger signed(double value) {
        return BigInteger.valueOf(value < 0 ? -mantissa(value) : mantissa(value));
    }
}
